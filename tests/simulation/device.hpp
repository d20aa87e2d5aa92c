// A simulated browser that keeps a token, and the latest message of each type that it has been sent.
#pragma once

#include <nlohmann/json.hpp>

#include "tests/simulation/ledger.hpp"
#include "tests/support/world.hpp"

namespace pitstone::testing {

using Json = nlohmann::json;

class Device final : public ClientLink {
 public:
  explicit Device(World& world) : world_(world) {}

  void send(Frame frame) override {
    const auto wanted = [](int /*depth*/, Json::parse_event_t step, const Json& key) {
      return step != Json::parse_event_t::key || (key != "steps" && key != "board" && key != "history");
    };
    Json message = Json::parse(*frame, wanted);
    if (message.contains("re")) {
      require(unanswered.erase(message["re"].get<int>()) == 1, "a request was answered twice");
    }
    const std::string type = message["type"];
    require(type != "error" || message["code"] != "bad_request", "an honest request was malformed");
    if (type == "welcome") {
      token = message["token"];
      player = message["player"];
    }
    if (type == "linked" || type == "signed_out") player.clear();
    latest[type] = std::move(message);
  }
  void close_for_flooding() override { require(false, "an honest page was taken for a flood"); }

  void reconnect(bool server_noticed) {
    if (server_noticed && session_) node->service->disconnect(session_);
    node = &world_.next_node();
    session_ = node->service->connect(*this);
    unanswered.clear();
    player.clear();
    latest.erase("table");
    latest.erase("event");
    ask({{"type", "hello"}, {"protocol", 1}, {"token", token}});
  }

  void ask(Json request) {
    request["id"] = *unanswered.insert(++last_id_).first;
    node->service->receive(session_, request.dump());
  }

  std::string token;
  PlayerId player;  // Empty until it has been welcomed.
  std::map<std::string, Json> latest;
  std::set<int> unanswered;
  Node* node = nullptr;

 private:
  World& world_;
  std::shared_ptr<Session> session_;
  int last_id_ = 0;
};

}  // namespace pitstone::testing
