#include "tests/support/at_an_event.hpp"

namespace pitstone::testing {

void AtAnEvent::open(const std::string& settings, int guest_count) {
  const Json made = host.ask("create_event", R"("title":"Thursday")" + (settings.empty() ? "" : "," + settings));
  ASSERT_EQ(outcome(made), "event");
  code = at(made, "event");
  secret = at(made, "host_secret");
  ASSERT_EQ(wall.tries("watch_event", named()), "event");
  for (int number = 1; number <= guest_count; ++number) arrive("Guest-" + std::to_string(number));
}

Client& AtAnEvent::arrive(const std::string& name) {
  Client& client = guests.emplace_back(world, name);
  EXPECT_EQ(client.tries("join_event", named()), "event");
  return client;
}

std::string AtAnEvent::named(const std::string& fields) const {
  return R"("event":")" + code + "\"" + (fields.empty() ? "" : "," + fields);
}

std::string AtAnEvent::as_host(const std::string& action, const std::string& fields) const {
  return named(R"("secret":")" + secret + R"(","action":")" + action + "\"" + (fields.empty() ? "" : "," + fields));
}

Json AtAnEvent::host_does(const std::string& action, const std::string& fields) {
  return host.ask("host", as_host(action, fields));
}

std::string AtAnEvent::guest_tries(int number, const std::string& action, const std::string& fields) {
  return guest(number).tries("guest", named(R"("action":")" + action + "\"" + (fields.empty() ? "" : "," + fields)));
}

Json AtAnEvent::you(int number) {
  world.pass(2 * limits::tick);
  return guest(number).last("event")["you"];
}

Json AtAnEvent::desk() {
  world.pass(limits::presence_interval + limits::tick);
  return host.last("event")["desk"];
}

Json AtAnEvent::on_wall() {
  world.pass(limits::presence_interval + limits::tick);
  return wall.last("event")["wall"];
}

int AtAnEvent::opponent_of(int number) {
  const Json own = you(number);
  const Json& meeting = own["meeting"];
  return meeting.at(meeting.at("south")["guest"] == own["guest"] ? "north" : "south")["guest"];
}

std::string AtAnEvent::state_of(int number) {
  const Json own = you(number);
  if (!own["why"].is_null()) return at(own, "status") + "/" + at(own, "why");
  return at(own, "status") + (own["meeting"].is_null() ? "" : "/" + std::to_string(opponent_of(number)));
}

void AtAnEvent::sit(int number) {
  const std::string table = at(you(number), "table");
  for (const int each : {number, opponent_of(number)}) ASSERT_EQ(outcome(guest(each).go_to(table, "join")), "table");
}

void AtAnEvent::win(int number) {
  sit(number);
  ASSERT_EQ(guest(opponent_of(number)).tries("resign"), "table");
  world.pass(limits::tick);
}

Json AtAnEvent::play_out(int number, int most_moves) {
  sit(number);
  Client& other = guest(opponent_of(number));
  const std::string seat = at(guest(number).ask("watch"), "you");
  Json last = guest(number).last("table");
  for (int ply = 0; at(last, "status") == "playing" && ply < most_moves; ++ply) {
    Client& mover = at(last, "position/turn") == seat ? guest(number) : other;
    last = mover.ask("sow", R"("ply":)" + std::to_string(ply) + R"(,"move":")" + at(last, "legal/0") + "\"");
  }
  return last;
}

void AtAnEvent::come_back(Client& client) {
  client.table.clear();
  client.come_back();
  if (&client == &host) {
    host_does("open");
  } else {
    client.ask(&client == &wall ? "watch_event" : "open_event", named());
  }
}

}  // namespace pitstone::testing
