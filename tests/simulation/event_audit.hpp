// What must hold of an event in the store, read from its rows and not from the service's memory.
#pragma once

#include <algorithm>

#include "server/event/formats/format.hpp"
#include "server/store/journal/event_codec.hpp"
#include "server/store/maintenance.hpp"
#include "tests/simulation/ledger.hpp"
#include "tests/support/world.hpp"

namespace pitstone::testing {

// `due` are the guests who were ready when the event's latest round began.
inline void expect_all_paired(const Event& event, std::vector<Entrant> due) {
  const auto in_this_round = [&](MeetingNumber number) {
    return event.meeting(number).round == event.round && event.meeting(number).how != How::called_off;
  };
  std::erase_if(
      due, [&](const Entrant& one) { return std::ranges::any_of(event.guest(one.guest).meetings, in_this_round); });
  // Only a round robin may leave guests out, and only several who have all met each other.
  bool rightly = due.empty() || (event.settings.format == Format::round_robin && due.size() > 1);
  for (const Entrant& one : due) {
    for (const Entrant& another : due)
      rightly &= &one == &another || std::ranges::count(one.opponents, another.guest) > 0;
  }
  require(rightly, "a round was stored in part");
}

// Checks that no round is stored in part. This must hold at any moment, even just after a crash.
inline void expect_whole_rounds(World& world, const EventCode& code) {
  require(check(world.database, [](const std::string& /*problem*/) {}).problems == 0, "the store fails its check");
  Event event;
  std::vector<Entrant> due;
  for (auto row = world.database.query("SELECT fact FROM event_journal JOIN events ON id = event WHERE code = ? "
                                       "ORDER BY event_journal.seq",
                                       code);
       row.next();) {
    const EventFact fact = decode_event_fact(row.text(0));
    // A round is checked as soon as its pairings and byes end, since the host may change them afterwards.
    const auto* settled = std::get_if<event_fact::Settled>(&fact);
    if (!is<event_fact::Paired>(fact) && (settled == nullptr || settled->how == How::called_off)) {
      expect_all_paired(event, std::exchange(due, {}));
    }
    if (is<event_fact::RoundBegan>(fact) && event.format().has_rounds()) {
      for (const Guest& guest : event.guests) {
        if (guest.state == GuestState::ready && !event.format().finished(event, guest, {})) {
          due.push_back(entrant_for(event, guest));
        }
      }
    }
    pitstone::apply(event, {{}, fact});
  }
  expect_all_paired(event, due);
  for (const MeetingNumber number : event.open_meetings) {
    const Meeting& meeting = event.meeting(number);
    require(!meeting.table_number || meeting.board || !meeting.tables.empty(), "a meeting was called to no game");
  }
}

// Returns by how much the meeting's South leads, by the tables' own journals: in games for a match, and else in stones.
inline int lead_in(Store& store, const Event& event, const Meeting& meeting) {
  int lead = 0;
  for (std::size_t game = 0; game < meeting.tables.size(); ++game) {
    const Table table = applied({}, store.load_table(meeting.tables[game]).value().entries);
    require(meeting.over() || table.ending.has_value() == (game < meeting.games.size()), "a result was missed");
    if (!table.ending && !meeting.over()) {
      require(table.rulings <= std::ssize(meeting.rulings), "a ruling was applied twice");
    }
    if (!table.ending) continue;
    const PerSeat<int> stores = table.play->position().stores;
    const bool on_stones = table.ending->reason == "row_empty" && !event.settings.best_of;
    const int by_result = table.ending->result == Result::draw ? 0 : table.ending->result == Result::south ? 100 : -100;
    const int margin = on_stones ? stores.south - stores.north : by_result;
    lead += game % 2 == 0 ? margin : -margin;
  }
  return lead;
}

// Call this when the faults have stopped. It works out each result from the tables' own journals, and gives each
// guest's points.
inline std::map<GuestNumber, double> expect_results_to_count_once(Store& store, const Event& event) {
  std::map<GuestNumber, double> points;
  std::map<GuestNumber, int> wins_in_a_row;
  const auto earn = [&](GuestNumber guest, double score) {
    points[guest] += score * (event.settings.format != Format::arena ? 1 : wins_in_a_row[guest] >= 2 ? 4 : 2);
    wins_in_a_row[guest] = score == 1 ? wins_in_a_row[guest] + 1 : 0;
  };
  // A round robin strikes out or forfeits the games of a guest who withdraws.
  const Adjustments adjustments = event.format().adjustments(event);
  for (const auto& forfeit : adjustments.forfeits) ++points[forfeit.winner];
  for (const Meeting& meeting : event.meetings) {
    const int lead = lead_in(store, event, meeting);
    if (meeting.how == How::played || meeting.how == How::conceded) {
      require(meeting.games.size() == meeting.tables.size(), "a game was not counted exactly once");
      require(meeting.result == (lead > 0   ? Result::south
                                 : lead < 0 ? Result::north
                                            : Result::draw),
              "a meeting disagrees with its games");
    }
    if (!meeting.result || adjustments.strikes_out(meeting)) continue;
    const double south = meeting.result == Result::draw ? 0.5 : meeting.result == Result::south ? 1 : 0;
    earn(meeting.south, south);
    if (meeting.north) earn(*meeting.north, 1 - south);
  }
  return points;
}

}  // namespace pitstone::testing
