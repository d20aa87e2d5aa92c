// A simulated browser that keeps a token, and the latest message of each type that it has been sent.
#pragma once

#include "tests/simulation/simulated_page.hpp"

namespace pitstone::testing {

class Device final : public SimulatedPage {
 public:
  explicit Device(World& world) : SimulatedPage(world, {"steps", "board", "history"}) {}

  void on_message(Json message) override {
    const std::string type = message["type"];
    if (type == "welcome") {
      token = message["token"];
      player = message["player"];
    }
    // The device may be signed out and become someone else before the key or pass is used.
    if (type == "key" || type == "seat_pass") message["maker"] = player;
    if (type == "linked" || type == "signed_out") player.clear();
    latest[type] = std::move(message);
  }

  void reconnect(bool server_noticed) {
    connect(server_noticed);
    player.clear();
    latest.erase("table");
    latest.erase("event");
    ask({{"type", "hello"}, {"protocol", 1}, {"token", token}});
  }

  PlayerId player;  // Empty until it has been welcomed.
  std::map<std::string, Json> latest;
};

}  // namespace pitstone::testing
