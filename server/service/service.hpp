// The whole server but its sockets: takes clients' messages, and tells clients what happened. One thread calls it.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/tables/messages.hpp"
#include "server/service/surroundings.hpp"
#include "server/service/tokens.hpp"

namespace pitstone {

class Session;

class Service {
 public:
  // Reads from the store before it returns, and throws StoreError if it cannot.
  explicit Service(Surroundings world);
  ~Service();

  // The link must live until disconnect(). `cookie` is the value of this store's, if one came from our own page.
  std::shared_ptr<Session> connect(Link& link, std::string_view cookie = {});
  void receive(const std::shared_ptr<Session>& session, std::string_view text);
  void disconnect(const std::shared_ptr<Session>& session);
  [[nodiscard]] static bool has_said_hello(const Session& session);

  [[nodiscard]] const Tokens& tokens() const;

  // Gives the encoded `table` message that a watcher would get, now or later.
  void look_up(std::string_view typed_code, AddressId address,
               std::function<void(const std::variant<std::string, Refusal>&)> done);

  // To be called every limits::tick.
  void tick();

  // For a node that shares its store: what has come between its commits.
  void hear(const Inbox& mail);
  // Says whether there may be other nodes for its visitors to go to. If so, clocks stand still until they can have.
  bool prepare_to_leave();
  // While it is, its visitors should be sent to the other nodes.
  [[nodiscard]] bool is_cut_off() const;
  [[nodiscard]] static bool owes_an_answer(const Session& session);

  // While commits are held, changes gather, to share one sync when they are let go.
  void hold_commits(bool held);
  [[nodiscard]] bool awaits_store() const;
  [[nodiscard]] std::size_t changes_so_far() const;

  // Whether moves can be stored.
  [[nodiscard]] bool ready() const;
  // In Prometheus's text format.
  [[nodiscard]] std::string metrics() const;

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace pitstone
