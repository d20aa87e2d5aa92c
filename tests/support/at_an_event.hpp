// An event on the in-process service, with a host, a wall and guests who speak real JSON.
#pragma once

#include <deque>

#include "tests/support/client.hpp"

namespace pitstone::testing {

class AtAnEvent : public ::testing::Test {
 protected:
  explicit AtAnEvent(Settings settings = {.messages_per_second = 0}, std::size_t nodes = usual_nodes())
      : world(std::move(settings), 1, nodes) {}

  // `settings` is JSON without its braces. The guests are named "Guest-1" and so on.
  void open(const std::string& settings, int guest_count);
  // The newcomer's number is their place in `guests`, from 1, unless the host has added others.
  Client& arrive(const std::string& name);
  Client& guest(int number) { return guests.at(number - 1); }

  // `event` and `secret`, and `fields` after them.
  [[nodiscard]] std::string as_host(const std::string& action, const std::string& fields = "") const;
  Json host_does(const std::string& action, const std::string& fields = "");
  std::string host_tries(const std::string& action, const std::string& fields = "") {
    return outcome(host_does(action, fields));
  }
  std::string guest_tries(int number, const std::string& action, const std::string& fields = "");
  [[nodiscard]] std::string named(const std::string& fields = "") const;

  // Each is the view that was last sent, after a moment for it to come.
  Json you(int number);
  Json desk();
  Json on_wall();
  // "waiting/nobody_free", or "called/3" with the opponent's number.
  std::string state_of(int number);
  int opponent_of(int number);

  // Both guests of this guest's meeting join its table.
  void sit(int number);
  // They sit down, and the opponent resigns.
  void win(int number);
  // They sit down, and each plays their first legal move until the end, or for so many moves. Gives the last `table`.
  Json play_out(int number, int most_moves = 1000);
  void come_back(Client& client);

  World world;
  Client host{world, "Host"};
  Client wall{world, ""};
  std::deque<Client> guests;
  std::string code;
  std::string secret;
};

}  // namespace pitstone::testing
