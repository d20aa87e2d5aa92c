// Answers the laptop's page: the page from which a host looks after a server that `pitstone host` started. The router
// has already checked the secret.
#pragma once

#include <filesystem>
#include <optional>

#include "server/net/server.hpp"
#include "server/service/runtime/worker_thread.hpp"

namespace pitstone {

class LaptopApi {
 public:
  using Respond = std::function<void(const HttpResponse&)>;

  // `former_port` is the port of the last start, if this one has had to take another.
  LaptopApi(Server& server, std::filesystem::path data, std::optional<int> former_port);

  // Only the loop's thread may call this.
  void answer(const AskLaptop& request, const Respond& respond);

 private:
  void answer_with_status(const Respond& respond);
  // Runs a job that reads the store on another thread, so that no game waits for it. A failure is answered with 503.
  void answer_later(std::function<HttpResponse()> job, const Respond& respond);
  [[nodiscard]] HttpResponse open_desk(const EventCode& event) const;
  [[nodiscard]] HttpResponse make_backup() const;
  void remove_backup() const;

  Server& server_;
  const std::filesystem::path data_;
  const std::optional<int> former_port_;
  WorkerThread worker_;
};

}  // namespace pitstone
