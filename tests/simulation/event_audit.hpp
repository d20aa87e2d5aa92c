// What must hold of an event in the store, read from its rows and not from the service's memory.
#pragma once

#include <algorithm>

#include "server/event/formats/format.hpp"
#include "server/store/journal/event_codec.hpp"
#include "server/store/maintenance.hpp"
#include "tests/simulation/ledger.hpp"
#include "tests/support/world.hpp"

namespace pitstone::testing {

// Checks that no round is stored in part. This must hold at any moment, even just after a crash.
inline void expect_whole_rounds(World& world, const EventCode& code) {
  require(check(world.database, [](const std::string& /*problem*/) {}).problems == 0, "the store fails its check");
  Event event;
  std::map<int, std::vector<Entrant>> due;  // By round.
  for (auto row = world.database.query("SELECT fact FROM event_journal JOIN events ON id = event WHERE code = ? "
                                       "ORDER BY event_journal.seq",
                                       code);
       row.next();) {
    const EventFact fact = decode_event_fact(row.text(0));
    if (is<event_fact::RoundBegan>(fact) && event.format().has_rounds()) {
      for (const Guest& guest : event.guests) {
        if (guest.state == GuestState::ready && !event.format().finished(event, guest, {}))
          due[event.round + 1].push_back(entrant_for(event, guest));
      }
    }
    pitstone::apply(event, {{}, fact});
  }
  for (auto& round : due) {
    const auto in_that_round = [&](MeetingNumber number) { return event.meeting(number).round == round.first; };
    std::vector<Entrant>& left_out = round.second;
    std::erase_if(left_out, [&](const Entrant& one) {
      return std::ranges::any_of(event.guest(one.guest).meetings, in_that_round);
    });
    // Only in a round robin, and only guests who have all met each other.
    bool rightly = left_out.empty() || (event.settings.format == Format::round_robin && left_out.size() > 1);
    for (const Entrant& one : left_out) {
      for (const Entrant& another : left_out)
        rightly &= &one == &another || std::ranges::count(one.opponents, another.guest) > 0;
    }
    require(rightly, "a round was stored in part");
  }
  for (const MeetingNumber number : event.open_meetings) {
    const Meeting& meeting = event.meeting(number);
    require(!meeting.table_number || meeting.board || !meeting.tables.empty(), "a meeting was called to no game");
  }
}

// Call this when the faults have stopped. It works out each result from the tables' own journals, and gives each
// guest's points.
inline std::map<GuestNumber, double> expect_results_to_count_once(Store& store, const Event& event) {
  std::map<GuestNumber, double> points;
  for (const Meeting& meeting : event.meetings) {
    int lead = 0;
    for (std::size_t game = 0; game < meeting.tables.size(); ++game) {
      const Table table = applied({}, store.load_table(meeting.tables[game]).value().entries);
      require(meeting.over() || table.ending.has_value() == (game < meeting.games.size()), "a result was missed");
      if (!table.ending) continue;
      const PerSeat<int> stores = table.play->position().stores;
      const bool by_the_rules = table.ending->reason == "row_empty";
      const int margin = by_the_rules                            ? stores.south - stores.north
                         : table.ending->result == Result::south ? 100
                                                                 : -100;
      lead += game == 0 ? margin : -margin;
    }
    if (meeting.how == How::played || meeting.how == How::conceded) {
      require(meeting.games.size() == meeting.tables.size(), "a game was not counted exactly once");
      require(meeting.result == (lead > 0   ? Result::south
                                 : lead < 0 ? Result::north
                                            : Result::draw),
              "a meeting disagrees with its games");
    }
    if (!meeting.result) continue;
    const double south = meeting.result == Result::draw ? 0.5 : meeting.result == Result::south ? 1 : 0;
    points[meeting.south] += south;
    if (meeting.north) points[*meeting.north] += 1 - south;
  }
  return points;
}

}  // namespace pitstone::testing
