// The parts of the serve command that the host command uses too.
#pragma once

#include <algorithm>
#include <functional>

#include "server/cli/commands.hpp"
#include "server/net/server.hpp"
#include "server/push/push_services.hpp"
#include "server/system/system.hpp"

namespace pitstone {

class SystemClock final : public Clock {
 public:
  [[nodiscard]] Millis steady() const override { return since_epoch<os::ContinuousClock>(); }
  [[nodiscard]] Millis wall() const override { return since_epoch<std::chrono::system_clock>(); }

 private:
  template <class Source>
  static Millis since_epoch() {
    return std::max(Millis(0), std::chrono::duration_cast<Millis>(Source::now().time_since_epoch()));
  }
};

// Starts listening where the options say. Throws as Server's constructor does.
std::unique_ptr<Server> listen_for(const ServeOptions& options);

// What a command adds to the server that it starts.
struct ServeHooks {
  // It is called once the store is open, just before the first request is read.
  std::function<void()> on_ready;
  std::string laptop_secret;
  LaptopHandler answer_laptop;
  PushServices push_services;
};

void serve_until_stopped(Server& server, const ServeOptions& options, const Clock& clock, const ServeHooks& hooks);

}  // namespace pitstone
