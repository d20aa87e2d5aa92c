// The base class and helpers for formats that have no rounds, and pair guests as they become free.
#pragma once

#include "server/event/formats/format.hpp"
#include "server/event/matching.hpp"
#include "server/event/meetings.hpp"

namespace pitstone {

class ContinuousFormat : public EventFormat {
 public:
  [[nodiscard]] bool has_rounds() const final { return false; }
  [[nodiscard]] bool round_in_play(const Event& event) const final { return event.round > 0; }

  MaybeRefusal start_round(EventEditor& editor) const final;
  MaybeRefusal pair_by_hand(EventEditor& editor, PerSeat<GuestNumber> guests) const final;
};

// Returns the play time since which a free guest has wanted a meeting.
Millis waiting_since(const Event& event, const Guest& guest);

// Pairs the two and calls them to a table. Returns false if no table is free, or the event can hold no more meetings.
bool seat_together(EventEditor& editor, FreeTables& tables, const Guest& one, const Guest& another);

// Makes the best pairs, a small group at a time, so that the work grows only linearly with the number of guests. Those
// left over from one group join the next, and those left over at the end are returned. A `Waiting` has a pointer
// `guest`. `weight(group, a, b)` is as in best_matching(), for two indexes into the group.
template <class Waiting>
std::vector<Waiting> pair_in_groups(EventEditor& editor, FreeTables& tables, std::vector<Waiting> waiting,
                                    const auto& weight) {
  std::vector<Waiting> group;
  for (std::size_t index = 0; index < waiting.size() && tables.first(false) && editor.event.has_room_for(1); ++index) {
    if (waiting[index].guest->has_phone() || tables.first(true)) group.push_back(std::move(waiting[index]));
    if ((index + 1) % limits::paired_in_place != 0 && index + 1 != waiting.size()) continue;
    const auto pairs = best_matching(static_cast<int>(group.size()), [&](int a, int b) { return weight(group, a, b); });
    for (const auto& [a, b] : pairs) seat_together(editor, tables, *group[a].guest, *group[b].guest);
    std::erase_if(group, [](const Waiting& one) { return one.guest->current_meeting.has_value(); });
  }
  return group;
}

}  // namespace pitstone
