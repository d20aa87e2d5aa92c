// A simulated page at an event: it follows docs/reference/events.md, and knows only what it is sent.
#pragma once

#include "tests/simulation/simulated_page.hpp"

namespace pitstone::testing {

class EventPhone final : public SimulatedPage {
 public:
  EventPhone(World& world, Ledger& ledger)
      : SimulatedPage(world, {"steps", "start", "landings", "pits"}), ledger_(ledger) {}

  void on_message(Json message) override {
    const std::string type = message["type"];
    if (type == "welcome") {
      token = message["token"];
      welcomed_ = true;
    } else if (type == "event") {
      on_event(std::move(message));
    } else if (type == "tablet_key") {
      tablet_key = message["key"];
    } else if (type == "event_view") {
      view = std::move(message);
      following = true;
    } else if (type == "table" || type == "sown") {
      ledger_.told(message["table"], message["seq"]);
      on_table(std::move(message));
    }
  }

  void reconnect(bool server_noticed) {
    connect(server_noticed);
    welcomed_ = following = false;
    table = nullptr;
    ask({{"type", "hello"}, {"protocol", 1}, {"token", token}, {"name", "Guest"}});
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
  std::string tablet_key;
  bool following = false;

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

  Ledger& ledger_;
  bool welcomed_ = false;
};

}  // namespace pitstone::testing
