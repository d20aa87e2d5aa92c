// Events that are too large for the store to load or erase in one go.
#include "server/store/row_readers.hpp"
#include "tests/support/at_an_event.hpp"

namespace pitstone::testing {
namespace {

class LargeEvents : public AtAnEvent {
 protected:
  LargeEvents() : AtAnEvent({.messages_per_second = 0}, 1) {
    open(R"("format":"swiss")", 2);
    host_does("start_round");
    sit(1);
    Event event = world.real_store.load_event(code).value();
    const std::vector<EventEntry> entries(std::size_t{3} * event_entries_per_call, {{}, event_fact::Announced{"Tea"}});
    for (const EventEntry& entry : entries) pitstone::apply(event, entry);
    world.real_store.commit({.changes = {{.events = {append_for(event, entries)}}}});
    world.restart();
    host.come_back();
    host.inbox.clear();
  }

  // Lets the store do one job, and the service hear of it.
  void do_one_job() {
    ASSERT_TRUE(world.worker.work_one());
    world.worker.report_one();
  }

  std::int64_t rows_left() {
    return world.database.integer(
        "SELECT (SELECT count(*) FROM events) + (SELECT count(*) FROM event_journal) + (SELECT count(*) FROM rooms) + "
        "(SELECT count(*) FROM journal) + (SELECT count(*) FROM people)");
  }
};

TEST_F(LargeEvents, OtherTablesAreStoredWhileOneLoads) {
  Client ama(world, "Ama");
  host.post("host", as_host("open"));
  ama.post("create", R"("game":"kalah")");
  for (int job = 0; job < 3; ++job) do_one_job();
  EXPECT_EQ(at(ama.last("table"), "status"), "waiting");
  EXPECT_TRUE(host.heard("event").empty());
  world.settle();
  EXPECT_EQ(at(desk(), "meetings/0/status"), "playing");
}

TEST_F(LargeEvents, TheHostHearsThatOneIsDeletedOnlyWhenNothingIsLeft) {
  host_does("open");
  host.post("host", as_host("delete"));
  for (int job = 0; job < 2; ++job) do_one_job();
  EXPECT_GT(rows_left(), 0);
  EXPECT_TRUE(host.heard("event_closed").empty());
  world.settle();
  EXPECT_EQ(at(host.last("event_closed"), "reason"), "deleted");
  EXPECT_EQ(rows_left(), 0);
}

TEST_F(LargeEvents, ADeletionThatACrashInterruptsIsFinishedLater) {
  host_does("open");
  host.post("host", as_host("delete"));
  do_one_job();
  world.restart();
  guest(1).come_back();
  EXPECT_EQ(guest(1).tries("watch"), "no_such_table");
  EXPECT_EQ(guest(1).tries("open_event", named()), "no_such_event");
  EXPECT_GT(rows_left(), 0);
  world.pass(limits::sweep_interval + 1s);
  EXPECT_EQ(rows_left(), 0);
}

}  // namespace
}  // namespace pitstone::testing
