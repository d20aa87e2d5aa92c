// What every simulated browser page does: it connects to a node, numbers its requests, and checks that each is answered
// only once and is never taken for a malformed one.
#pragma once

#include <nlohmann/json.hpp>

#include "tests/simulation/ledger.hpp"
#include "tests/support/world.hpp"

namespace pitstone::testing {

using Json = nlohmann::json;

class SimulatedPage : public ClientLink {
 public:
  // Fields with the `unread_keys` are left out as messages are parsed, which halves a simulation's time.
  SimulatedPage(World& world, std::set<std::string> unread_keys)
      : world_(world), unread_keys_(std::move(unread_keys)) {}

  void send(Frame frame) final {
    Json message = Json::parse(*frame, [this](int /*depth*/, Json::parse_event_t step, const Json& key) {
      return step != Json::parse_event_t::key || !unread_keys_.contains(key.get_ref<const std::string&>());
    });
    if (message.contains("re"))
      require(unanswered.erase(message["re"].get<int>()) == 1, "a request was answered twice");
    require(message["type"] != "error" || message["code"] != "bad_request", "an honest request was malformed");
    on_message(std::move(message));
  }
  void close_for_flooding() final { require(false, "an honest page was taken for a flood"); }

  void ask(Json request) {
    request["id"] = *unanswered.insert(++last_id).first;
    node->service->receive(session_, request.dump());
  }

  std::string token;
  std::set<int> unanswered;
  int last_id = 0;
  Node* node = nullptr;

 protected:
  // This is called as a message leaves the server.
  virtual void on_message(Json message) = 0;

  void hang_up(bool server_noticed) {
    if (server_noticed && session_) node->service->disconnect(session_);
    session_.reset();
  }

  void connect(bool server_noticed) {
    hang_up(server_noticed);
    node = &world_.next_node();
    session_ = node->service->connect(*this);
    unanswered.clear();
  }

 private:
  World& world_;
  std::set<std::string> unread_keys_;
  std::shared_ptr<Session> session_;
};

}  // namespace pitstone::testing
