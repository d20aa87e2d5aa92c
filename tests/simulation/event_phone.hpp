// A simulated page at an event: it follows docs/reference/events.md, and knows only what it is sent.
#pragma once

#include <nlohmann/json.hpp>

#include "tests/simulation/ledger.hpp"
#include "tests/support/world.hpp"

namespace pitstone::testing {

using Json = nlohmann::json;

class EventPhone final : public ClientLink {
 public:
  EventPhone(World& world, Ledger& ledger) : world_(world), ledger_(ledger) {}

  void send(Frame frame) override {
    const auto wanted = [](int /*depth*/, Json::parse_event_t step, const Json& key) {
      return step != Json::parse_event_t::key ||
             (key != "steps" && key != "start" && key != "landings" && key != "pits");
    };
    Json message = Json::parse(*frame, wanted);
    if (message.contains("re"))
      require(unanswered.erase(message["re"].get<int>()) == 1, "a request was answered twice");
    const std::string type = message["type"];
    require(type != "error" || message["code"] != "bad_request", "an honest request was malformed");
    if (type == "welcome") {
      token_ = message["token"];
      welcomed_ = true;
    } else if (type == "event") {
      on_event(std::move(message));
    } else if (type == "table" || type == "sown") {
      ledger_.told(message["table"], message["seq"]);
      on_table(std::move(message));
    }
  }
  void close_for_flooding() override { require(false, "an honest page was taken for a flood"); }

  void reconnect(bool server_noticed) {
    if (server_noticed && session_) node->service->disconnect(session_);
    node = &world_.next_node();
    session_ = node->service->connect(*this);
    unanswered.clear();
    welcomed_ = following = false;
    table = nullptr;
    ask({{"type", "hello"}, {"protocol", 1}, {"token", token_}, {"name", "Guest"}});
  }

  void ask(Json request) {
    request["id"] = *unanswered.insert(++last_id_).first;
    node->service->receive(session_, request.dump());
  }

  // Sends `opening` unless it follows the event already. Says whether it does, and has no question open.
  bool find_event(const Json& opening) {
    if (!unanswered.empty()) return false;
    if (!welcomed_) {
      reconnect(true);
    } else if (!following) {
      ask(opening);
    }
    return following && unanswered.empty();
  }

  Json view;
  Json table;  // With `ply` as the next move's.
  std::string secret;
  bool following = false;
  std::set<int> unanswered;
  Node* node = nullptr;

 private:
  void on_event(Json message) {
    ledger_.told_of_event(message["event"], message["seq"]);
    if (!view.is_null()) {
      require(message["seq"] >= view["seq"], "an event went backwards");
      require(view["you"].is_null() || view["you"]["guest"] == message["you"]["guest"], "a guest lost their place");
    }
    secret = message.value("host_secret", secret);
    view = std::move(message);
    following = true;
  }

  void on_table(Json message) {
    if (message["type"] == "table") {
      if (message.contains("re") || (!table.is_null() && table["table"] == message["table"]))
        table = std::move(message);
    } else if (!table.is_null() && table["table"] == message["table"] && message["seq"] > table["seq"]) {
      for (const char* field : {"seq", "position", "legal", "status"}) table[field] = message[field];
      table["ply"] = message["ply"].get<int>() + 1;
    }
  }

  World& world_;
  Ledger& ledger_;
  std::shared_ptr<Session> session_;
  std::string token_;
  int last_id_ = 0;
  bool welcomed_ = false;
};

}  // namespace pitstone::testing
