// A simulated page: it follows docs/reference/protocol.md, and knows its table only from what it is sent.
#pragma once

#include <deque>

#include "tests/simulation/simulated_page.hpp"

namespace pitstone::testing {

class Phone final : public SimulatedPage {
 public:
  Phone(World& world, Ledger& ledger)
      : SimulatedPage(world, {"board", "steps", "start", "landings"}), ledger_(ledger) {}

  // Promises are checked as a message leaves the server, since it may never arrive.
  void on_message(Json message) override {
    if (message.contains("seq")) ledger_.told(message["table"], message["seq"]);
    if (message["type"] == "sown") {
      ledger_.acknowledged({message["table"], message["takebacks"], message["ply"], message["move"]}, message["seq"]);
    }
    incoming.push_back(std::move(message));
  }

  // Whatever was on its way, in either direction, is lost.
  void reconnect(bool server_noticed) {
    connect(server_noticed);
    outgoing.clear();
    incoming.clear();
    welcomed_ = subscribed_ = false;
    Json hello{{"type", "hello"}, {"protocol", 1}};
    if (!token.empty()) hello["token"] = token;
    outgoing.push_back(std::move(hello));
  }

  void deliver(Json request) {
    if (request["type"] == "join" || request["type"] == "watch" || request["type"] == "create") {
      subscribing_.insert(last_id + 1);
    }
    ask(std::move(request));
  }

  bool deliver_next() {
    if (outgoing.empty()) return false;
    Json request = std::move(outgoing.front());
    outgoing.pop_front();
    deliver(std::move(request));
    return true;
  }

  bool read_next() {
    if (incoming.empty()) return false;
    Json message = std::move(incoming.front());
    incoming.pop_front();
    const std::string type = message["type"];
    if (type == "welcome") {
      require(token.empty() || message["token"] == token, "someone lost their identity");
      token = message["token"];
      welcomed_ = true;
    }
    if (type == "sown") on_sown(message);
    if (type == "table") on_table(std::move(message));
    return true;
  }

  // Sends again what it needs and has not got. Says whether it is at its table.
  bool find_table() {
    if (welcomed_ && subscribed_) return true;
    if (!outgoing.empty() || !unanswered.empty() || !incoming.empty()) return false;
    if (!welcomed_) {
      reconnect(true);
    } else if (!table.empty()) {
      outgoing.push_back({{"type", plays ? "join" : "watch"}, {"table", table}});
    }
    return false;
  }

  [[nodiscard]] bool may_move() const {
    return view["status"] == "playing" && (view["you"] == view["position"]["turn"] || view["you"] == "both");
  }

  void sow(std::uint64_t choice) {
    const Json& move = view["legal"][choice % view["legal"].size()];
    ledger_.asked({table, view["takebacks"], static_cast<int>(moves.size()), move});
    outgoing.push_back(
        {{"type", "sow"}, {"table", table}, {"ply", moves.size()}, {"takebacks", view["takebacks"]}, {"move", move}});
  }

  TableCode table;
  bool plays = true;
  Json view;
  std::string moves;
  std::deque<Json> outgoing;
  std::deque<Json> incoming;

 private:
  void on_table(Json message) {
    if (table.empty()) table = message["table"];
    if (message["table"] != table) return;
    require(view.is_null() || message["seq"] >= view["seq"], "a table went backwards");
    view = std::move(message);
    moves.clear();
    for (const Json& played : view["history"]) moves += played["move"].get<std::string>();
    subscribed_ = subscribed_ || subscribing_.contains(view.value("re", 0));
    if (view["rematch"].is_string()) {
      table = view["rematch"];
      view = nullptr;
      subscribed_ = false;
    }
  }

  void on_sown(const Json& sown) {
    if (!subscribed_ || sown["table"] != table || sown["seq"] <= view["seq"]) return;
    require(sown["ply"] == moves.size() && sown["takebacks"] == view["takebacks"], "a viewer missed a change");
    moves += sown["move"].get<std::string>();
    for (const char* field : {"seq", "position", "legal", "status", "result", "reason", "offers"})
      view[field] = sown[field];
  }

  Ledger& ledger_;
  std::set<int> subscribing_;
  bool welcomed_ = false;
  bool subscribed_ = false;
};

}  // namespace pitstone::testing
