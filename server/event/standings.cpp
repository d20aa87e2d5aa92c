#include "server/event/standings.hpp"

#include <algorithm>

namespace pitstone {
namespace {

void add_result(message::Placing& row, Points earned, Points opponents) {
  ++(earned.quarters == Points::for_a_win ? row.wins : earned.quarters > 0 ? row.draws : row.losses);
  row.buchholz.quarters += opponents.quarters;
  row.sonneborn_berger.quarters += opponents.quarters * earned.quarters / Points::for_a_win;
}

}  // namespace

bool Adjustments::strikes_out(GuestNumber guest) const {
  const auto found = withdrawn.find(guest);
  return found != withdrawn.end() && found->second == WithdrawnGames::struck_out;
}

bool Adjustments::strikes_out(const Meeting& meeting) const {
  return !withdrawn.empty() && meeting.north && meeting.result &&
         (strikes_out(meeting.south) || strikes_out(*meeting.north));
}

int Adjustments::wins_of(GuestNumber guest) const {
  return static_cast<int>(std::ranges::count(forfeits, guest, &Forfeit::winner));
}

Points points_from(const Meeting& meeting, GuestNumber guest) {
  if (meeting.result == Result::draw) return {Points::for_a_win / 2};
  return {meeting.won_by(guest) ? Points::for_a_win : 0};
}

Points points_of(const Event& event, const Guest& guest, const Adjustments& adjustments) {
  Points points{adjustments.wins_of(guest.number) * Points::for_a_win};
  for (const MeetingNumber number : guest.meetings) {
    const Meeting& meeting = event.meeting(number);
    if (!adjustments.strikes_out(meeting)) points.quarters += points_from(meeting, guest.number).quarters;
  }
  return points;
}

std::vector<message::Placing> tally(const Event& event, const Adjustments& adjustments) {
  std::vector<message::Placing> rows;
  rows.reserve(event.guests.size());
  for (const Guest& guest : event.guests) rows.push_back({.guest = {guest.number}});
  // This gives each guest's points_of(), but reads the meetings in order, which is much quicker in a long event.
  for (const Meeting& meeting : event.meetings) {
    if (adjustments.strikes_out(meeting)) continue;
    rows[meeting.south - 1].points.quarters += points_from(meeting, meeting.south).quarters;
    if (meeting.north) rows[*meeting.north - 1].points.quarters += points_from(meeting, *meeting.north).quarters;
  }
  for (const Adjustments::Forfeit& forfeit : adjustments.forfeits)
    rows[forfeit.winner - 1].points.quarters += Points::for_a_win;
  for (const Meeting& meeting : event.meetings) {
    if (!meeting.north || !meeting.result || adjustments.strikes_out(meeting)) continue;
    for (const GuestNumber guest : {meeting.south, *meeting.north}) {
      add_result(rows[guest - 1], points_from(meeting, guest), rows[meeting.opponent_of(guest) - 1].points);
    }
  }
  for (const auto& [winner, loser] : adjustments.forfeits) {
    add_result(rows[winner - 1], {Points::for_a_win}, rows[loser - 1].points);
    add_result(rows[loser - 1], {}, rows[winner - 1].points);
  }

  const Guest* stand_in = event.stand_in();
  std::erase_if(rows, [&](const message::Placing& row) {
    const Guest& guest = event.guest(row.guest.guest);
    const bool took_part = guest.in_the_room() || (guest.state == GuestState::left && row.played() > 0);
    return !took_part || &guest == stand_in || adjustments.strikes_out(guest.number);
  });
  return rows;
}

std::vector<message::Placing> ranked(const std::vector<message::Placing>& rows,
                                     const std::function<RankKey(const message::Placing&)>& key_of) {
  std::vector<std::pair<RankKey, const message::Placing*>> order;
  order.reserve(rows.size());
  for (const message::Placing& row : rows) order.emplace_back(key_of(row), &row);
  std::ranges::stable_sort(order, [](const auto& a, const auto& b) { return a.first > b.first; });

  std::vector<message::Placing> placings;
  placings.reserve(rows.size());
  for (std::size_t index = 0; index < order.size(); ++index) {
    const bool tied = index > 0 && order[index].first == order[index - 1].first;
    const int place = tied ? placings.back().place : static_cast<int>(index) + 1;
    placings.emplace_back(*order[index].second).place = place;
  }
  return placings;
}

RankKey points_then_tie_breaks(const message::Placing& row) {
  return {row.points.quarters, row.buchholz.quarters, row.sonneborn_berger.quarters, row.wins};
}

}  // namespace pitstone
