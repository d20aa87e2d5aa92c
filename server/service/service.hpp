// The whole server except its sockets. It takes clients' messages and tells clients what happened. Only one thread may
// call it. docs/development/architecture.md has a map of this folder.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/tables/messages.hpp"
#include "server/service/people/tokens.hpp"
#include "server/service/previews/link_preview.hpp"
#include "server/service/sessions/client_link.hpp"

namespace pitstone {

class Session;

class Service {
 public:
  // Reads from the store before it returns, and throws StoreError if it cannot.
  explicit Service(Environment environment);
  ~Service();

  // The link must live until disconnect(). `cookie` is the value of our cookie, if our own page sent one.
  std::shared_ptr<Session> connect(ClientLink& link, std::string_view cookie = {});
  void receive(const std::shared_ptr<Session>& session, std::string_view text);
  void disconnect(const std::shared_ptr<Session>& session);
  [[nodiscard]] static bool has_said_hello(const Session& session);
  [[nodiscard]] static bool owes_an_answer(const Session& session);

  [[nodiscard]] const Tokens& tokens() const;

  using OnText = std::function<void(const std::variant<std::string, Refusal>&)>;
  using OnPicture = std::function<void(const std::variant<Frame, ErrorCode>&)>;

  // These serve HTTP requests, and call `done` now or later. It gets the encoded `table` message that a watcher would
  // get, JSON with a table's code, a file of records, and a PNG.
  void look_up(std::string_view typed_code, AddressId address, const OnText& done);
  void find_latest_rematch(std::string_view typed_code, AddressId address, const OnText& done);
  void download_recap(std::string_view typed_code, AddressId address, const OnText& done);
  void find_logo(const std::string& code, const std::string& digest, AddressId address, const OnPicture& done);

  // These two serve the preview of a link. previews/ says what `done` gets, now or later.
  void preview_link(const LinkTarget& target, AddressId address,
                    const std::function<void(const std::optional<LinkPreview>&)>& done);
  void draw_picture(const std::string& name, AddressId address, OnPicture done);

  // Does everything that depends on time passing. Call it every limits::tick.
  void tick();

  // These three matter only when several nodes share the store. cluster/cluster.hpp explains each.
  void receive_from_other_nodes(const Inbox& inbox);
  bool prepare_to_leave();
  [[nodiscard]] bool is_cut_off() const;

  // A busy server holds commits back for a few milliseconds, so that more changes share one sync of the disk. It uses
  // the other two functions to decide when.
  void hold_commits(bool held);
  [[nodiscard]] bool awaits_store() const;
  [[nodiscard]] std::size_t changes_so_far() const;

  // Whether moves can be stored.
  [[nodiscard]] bool ready() const;
  // The server's counters, in Prometheus's text format.
  [[nodiscard]] std::string metrics() const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace pitstone
