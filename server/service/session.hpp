// One connection as the service sees it, and one request of it that is being served.
#pragma once

#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/decode.hpp"
#include "protocol/encode.hpp"
#include "server/service/metrics.hpp"
#include "server/service/peers.hpp"
#include "server/service/people.hpp"
#include "server/service/shared_budget.hpp"

namespace pitstone {

class EventRoom;
class Room;

Frame to_frame(std::string encoded);

class Session {
 public:
  struct Common {
    Peers peers;
    std::vector<std::shared_ptr<Session>> ready;
    Metrics metrics;
  };

  Session(Link& connection, Common& shared) : link(&connection), common(shared), address(connection.address()) {}

  void send(const Frame& frame) const;
  void answer(std::string encoded, const std::optional<RequestId>& id) const;
  void count(const Refusal& refusal) const { ++common.metrics.refusals[static_cast<std::size_t>(refusal.code)]; }
  // A person's name is shortened, but a guest list is matched against the whole of it.
  void remember_whole_name(const std::string& whole);
  // The whole of that name, if it was given on this connection.
  [[nodiscard]] const std::string& whole_name_of(const std::string& name) const;
  [[nodiscard]] std::shared_ptr<Room> subscription(const TableCode& code) const;
  [[nodiscard]] std::shared_ptr<EventRoom> following(const EventCode& code) const;

  Link* link;  // Null once it has hung up. Requests that it had sent are still served.
  Common& common;
  AddressId address;
  std::unique_ptr<std::string> cookie;  // Its value, from the handshake until `hello`.
  std::shared_ptr<Person> person;
  KeyId device;
  std::unique_ptr<std::string> link_key;    // From the link that its page was opened by.
  std::unique_ptr<std::string> whole_name;  // Only if the person's name is a shortened form of it.
  std::vector<std::shared_ptr<Room>> subscriptions;
  std::vector<std::shared_ptr<EventRoom>> events;

  // Requests are served one at a time, so they take effect in the order sent.
  std::list<Decoded> waiting;
  bool busy = false;
  bool limited = false;  // As in Credential.

  Budget messages;
  Budget refused_messages;
  Budget unknown_codes;
  Budget unknown_keys;
  Budget new_rooms;
  Budget new_events;
  Budget exports;
  Budget record_text;
  Budget studies;
};

// Copies are handed along until exactly one of them answers.
struct Call {
  std::shared_ptr<Session> session;
  std::shared_ptr<Person> person;  // Null only for `hello`.
  std::optional<RequestId> id;
  Millis began{};
  std::function<void()> on_answered;

  void answer_encoded(std::string encoded) const;
  void answer(const Refusal& refusal) const;

  template <class Message>
  void answer(const Message& message) const {
    answer_encoded(encode(message));
  }
};

Refusal hello_first();
Refusal not_subscribed();
Refusal limited_device();

}  // namespace pitstone
