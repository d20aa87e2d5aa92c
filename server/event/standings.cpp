#include "server/event/standings.hpp"

#include <algorithm>
#include <array>

namespace pitstone {
namespace {

int quarters_from(const Meeting& meeting, GuestNumber guest) {
  if (meeting.result == Result::draw) return Points::for_a_win / 2;
  return meeting.won_by(guest) ? Points::for_a_win : 0;
}

message::Placing record_of(const Event& event, const Guest& guest, const std::vector<Points>& points) {
  message::Placing placing{.guest = {guest.number}, .points = points[guest.number - 1]};
  for (const MeetingNumber number : guest.meetings) {
    const Meeting& meeting = event.meeting(number);
    if (!meeting.north || !meeting.result) continue;
    const int earned = quarters_from(meeting, guest.number);
    const int theirs = points[meeting.opponent_of(guest.number) - 1].quarters;
    ++(meeting.result == Result::draw ? placing.draws : earned > 0 ? placing.wins : placing.losses);
    placing.buchholz.quarters += theirs;
    placing.sonneborn_berger.quarters += theirs * earned / Points::for_a_win;
  }
  return placing;
}

// Compared from the left; more is better.
using Merit = std::array<int, 4>;

Merit merit_of(const Event& event, const message::Placing& placing) {
  if (event.settings.format != Format::knockout) {
    return {placing.points.quarters, placing.buchholz.quarters, placing.sonneborn_berger.quarters, placing.wins};
  }
  const Guest& guest = event.guest(placing.guest.guest);
  Merit furthest{};
  for (const MeetingNumber number : guest.meetings) {
    const Meeting& meeting = event.meeting(number);
    if (meeting.how == How::called_off || meeting.round > event.round) continue;
    const bool unbeaten = !event.knocked_out(guest);
    furthest = {meeting.round, meeting.won_by(guest.number) ? 1 : 0, unbeaten ? 1 : 0,
                unbeaten && guest.in_the_room() ? 1 : 0};
  }
  return furthest;
}

}  // namespace

Points points_of(const Event& event, const Guest& guest) {
  Points points;
  for (const MeetingNumber number : guest.meetings)
    points.quarters += quarters_from(event.meeting(number), guest.number);
  return points;
}

std::vector<message::Placing> standings(const Event& event) {
  std::vector<Points> points;
  points.reserve(event.guests.size());
  for (const Guest& guest : event.guests) points.push_back(points_of(event, guest));

  std::vector<std::pair<Merit, message::Placing>> ranked;
  const Guest* stand_in = event.stand_in();
  for (const Guest& guest : event.guests) {
    if (&guest == stand_in) continue;
    const message::Placing placing = record_of(event, guest, points);
    if (guest.in_the_room() || (guest.state == GuestState::left && placing.played() > 0)) {
      ranked.emplace_back(merit_of(event, placing), placing);
    }
  }
  std::ranges::stable_sort(ranked, [](const auto& a, const auto& b) { return a.first > b.first; });

  std::vector<message::Placing> placings;
  for (std::size_t index = 0; index < ranked.size(); ++index) {
    const bool tied = index > 0 && ranked[index].first == ranked[index - 1].first;
    ranked[index].second.place = tied ? placings.back().place : static_cast<int>(index) + 1;
    placings.push_back(ranked[index].second);
  }
  return placings;
}

}  // namespace pitstone
