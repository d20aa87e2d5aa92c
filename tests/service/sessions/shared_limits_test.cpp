// One visitor cannot use up an allowance that everyone shares.
#include "tests/support/client.hpp"

namespace pitstone::testing {
namespace {

constexpr AddressId script = 1;
constexpr AddressId another_address = 2;

class SharedLimits : public AtATable {
 protected:
  SharedLimits() : AtATable({.event_key = "sesame"}, 1) {}

  // Each try is on a connection of its own. Gives how many had that outcome.
  int count_of(const std::string& wanted, double tries, const std::string& type, const std::string& fields) {
    int count = 0;
    for (int attempt = 0; attempt < tries; ++attempt)
      count += Client(world, "", script).tries(type, fields) == wanted ? 1 : 0;
    return count;
  }
};

TEST_F(SharedLimits, GuessedCodesStopNoOtherAddressAndNoLinkWithItsKey) {
  const Json invitation = south.create();
  EXPECT_EQ(count_of("no_such_table", 1200, "watch", R"("table":"NOWHERE")"), limits::unknown_codes.per_address.burst);
  EXPECT_EQ(outcome(Client(world, "", another_address).go_to(south.table)), "table");

  const auto with_key = [&](const std::string& key) {
    Client neighbour(world, script);
    neighbour.ask("hello", R"("protocol":1,"link_key":")" + key + "\"");
    return outcome(neighbour.go_to(south.table));
  };
  EXPECT_EQ(with_key(at(north.create(), "link_key")), "rate_limited/lookups");
  EXPECT_EQ(with_key(at(invitation, "link_key")), "table");
}

TEST_F(SharedLimits, GuessedEventKeysStopNoOtherAddressAndNoHostWhoHasShownTheKey) {
  const std::string right = R"("title":"Tea","key":"sesame")";
  Client host(world, "", script);
  const Json made = host.ask("create_event", right);
  host.ask("host",
           R"("action":"keep_desk","event":)" + made["event"].dump() + R"(,"secret":)" + made["host_secret"].dump());
  world.restart();
  Client new_host(world, "", script);
  ASSERT_EQ(new_host.tries("create_event", right), "event");

  EXPECT_EQ(count_of("not_allowed/event_key", 500, "create_event", R"("title":"Tea","key":"guess")"),
            limits::wrong_event_keys.per_address.burst);
  EXPECT_EQ(Client(world, "", script).tries("create_event", right), "rate_limited/new_events");
  EXPECT_EQ(Client(world, "", another_address).tries("create_event", right), "event");
  EXPECT_EQ(new_host.tries("create_event", right), "event");
  host.come_back();
  EXPECT_EQ(host.tries("create_event", right), "event");
}

TEST_F(SharedLimits, OneAddressOpensOnlyItsShareOfTables) {
  const double share = limits::new_rooms.per_address.burst;
  EXPECT_EQ(count_of("table", share + 10, "create", R"("game":"kalah")"), share);
  EXPECT_EQ(outcome(Client(world, "", another_address).create()), "table");
}

}  // namespace
}  // namespace pitstone::testing
