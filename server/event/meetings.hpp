// The course of a meeting in any format: finding it a table, opening its games, and deciding it.
#pragma once

#include <span>

#include "server/event/editor.hpp"
#include "server/event/table_sync.hpp"

namespace pitstone {

// The tables of the room that nobody is using.
class FreeTables {
 public:
  explicit FreeTables(const Event& event);

  // The lowest number. A guest with no phone needs a wooden board, if the room has any.
  [[nodiscard]] std::optional<int> first(bool needs_board) const;
  // Bots keep off the wooden boards, if the room has anything else.
  [[nodiscard]] std::optional<int> first_for(const Event& event, PerSeat<GuestNumber> guests) const;
  // Sends the meeting to that table.
  void call(EventEditor& editor, const Meeting& meeting, int number);

 private:
  std::set<int> free_;
  std::vector<int> boards_;
  bool only_boards_{};
};

bool needs_board(const Event& event, PerSeat<GuestNumber> guests);
bool has_bot(const Event& event, PerSeat<GuestNumber> guests);

// Gives the free tables to the meetings that are waiting for one.
void call_to_tables(EventEditor& editor);

// Records what has happened at the meetings' tables. Comes before any other decision.
void record_table_progress(EventEditor& editor, const ProgressByTable& progress);

// On stones over all its games, or on wins in a game that keeps no score. A drawn game counts level.
Result result_of(std::span<const GameScore> games, bool on_stones);

// Decides a meeting on screens that has begun, as it stands.
void adjudicate(EventEditor& editor, const Meeting& meeting, const ProgressByTable& progress);

// A guest rests, leaves or is removed, and their meeting in hand goes on or ends accordingly.
void withdraw(EventEditor& editor, const Guest& guest, GuestState state);

// Makes a guest ready to be paired by hand, and calls off any meeting that they have in hand.
void free_for_pairing(EventEditor& editor, const Guest& guest);

void end_event(EventEditor& editor, const ProgressByTable& progress);

}  // namespace pitstone
