// A request that makes something is safe to send again after a commit of unknown outcome, if it has `once`.
#include "tests/support/at_an_event.hpp"

namespace pitstone::testing {
namespace {

class RepeatedRequests : public AtAnEvent {
 protected:
  // Gives the answer to the second try.
  Json send_twice(const std::string& type, const std::string& fields) {
    world.store.commits = FaultyStore::Commits::fail_after_storing;
    EXPECT_EQ(host.tries(type, fields), "unavailable");
    world.store.commits = FaultyStore::Commits::succeed;
    world.restart();
    host.come_back();
    return host.ask(type, fields);
  }

  std::int64_t rows_in(const std::string& table) {
    return table == "rooms" ? world.database.integer("SELECT count(*) FROM rooms")
                            : world.database.integer("SELECT count(*) FROM events");
  }
};

TEST_F(RepeatedRequests, OfCreateGiveTheSameTable) {
  const Json table = send_twice("create", R"("game":"kalah","seat":"random","once":"a")");
  EXPECT_EQ(rows_in("rooms"), 1);
  EXPECT_NE(at(table, "you"), "null");
  EXPECT_NE(host.create(R"("once":"b")")["table"], table["table"]);
  EXPECT_NE(Client(world, "").create(R"("once":"a")")["table"], table["table"]);
  EXPECT_EQ(rows_in("rooms"), 3);
}

TEST_F(RepeatedRequests, OfCreateEventGiveTheSameEventAndItsSecret) {
  const Json event = send_twice("create_event", R"("title":"Tea","once":"a")");
  code = at(event, "event");
  secret = at(event, "host_secret");
  EXPECT_EQ(rows_in("events"), 1);
  EXPECT_EQ(host_tries("open"), "event");
  EXPECT_NE(Client(world, "").ask("create_event", R"("title":"Tea","once":"a")")["event"], event["event"]);
}

TEST_F(RepeatedRequests, OfAddingGuestsAddThemOnce) {
  open("", 0);
  send_twice("host", as_host("add_guest", R"("name":"Ama","once":"a")"));
  EXPECT_EQ(send_twice("host", as_host("add_bots", R"("count":2,"once":"b")"))["desk"]["guests"].size(), 3U);
  EXPECT_EQ(host_does("add_guest", R"("name":"Ama","once":"c")")["desk"]["guests"].size(), 4U);
}

}  // namespace
}  // namespace pitstone::testing
