#include "server/event/formats/bracket.hpp"

#include <algorithm>
#include <bit>

#include "server/event/formats/format.hpp"

namespace pitstone {
namespace {

using message::Match;

// In journals from release 0.1.0 a round's size need not be a power of two, so missing lines count as empty.
std::size_t match_count(const Lines& lines) { return std::bit_ceil((lines.size() + 1) / 2); }
GuestNumber on_line(const Lines& lines, std::size_t line) { return line < lines.size() ? lines[line] : 0; }

Match match_on(const Lines& lines, std::size_t number) {
  const auto named = [](GuestNumber guest) { return guest == 0 ? std::nullopt : std::optional(message::Guest{guest}); };
  return {.upper = named(on_line(lines, 2 * number)), .lower = named(on_line(lines, 2 * number + 1))};
}

MatchStatus status_after(const Event& event, const Meeting& meeting) {
  if (!meeting.north) return MatchStatus::bye;
  if (!meeting.over()) return event.format().is_replay(event, meeting) ? MatchStatus::replaying : MatchStatus::playing;
  if (meeting.how == How::called_off) return MatchStatus::awaits_host;
  if (!meeting.result) return MatchStatus::empty;
  if (meeting.result == Result::draw) return MatchStatus::replaying;
  return meeting.how == How::forfeit ? MatchStatus::walkover : MatchStatus::decided;
}

// Returns the rank of each of `count` matches, from the top of the bracket. For four it is 0 3 1 2, so that ranks 0 and
// 1 can meet only in the final.
std::vector<std::size_t> seeding_order(std::size_t count) {
  std::vector<std::size_t> order{0};
  while (order.size() < count) {
    std::vector<std::size_t> doubled;
    for (const std::size_t rank : order) doubled.insert(doubled.end(), {rank, 2 * order.size() - 1 - rank});
    order = std::move(doubled);
  }
  return order;
}

// Orders a round's matches so that each is beside the line that its winner took in the `later` round. The order changes
// only if the host has paired by hand.
std::vector<Match> lined_up_with(const std::vector<Match>& later, const std::vector<Match>& matches) {
  std::map<GuestNumber, std::size_t> line_of;
  for (std::size_t number = 0; number < later.size(); ++number) {
    if (later[number].upper) line_of[later[number].upper->guest] = 2 * number;
    if (later[number].lower) line_of[later[number].lower->guest] = 2 * number + 1;
  }
  std::vector<const Match*> placed(2 * later.size());
  std::vector<const Match*> others;
  for (const Match& match : matches) {
    const auto line = line_of.find(match.winner.value_or(0));
    (line == line_of.end() ? others.emplace_back() : placed[line->second]) = &match;
  }
  std::vector<Match> ordered;
  auto next_other = others.begin();
  for (const Match* match : placed) {
    if (match == nullptr && next_other != others.end()) match = *next_other++;
    ordered.push_back(match == nullptr ? Match{.status = MatchStatus::empty} : *match);
  }
  return ordered;
}

}  // namespace

Lines opening_lines(const std::vector<PerSeat<GuestNumber>>& by_hand, const std::vector<GuestNumber>& others,
                    const std::vector<GuestNumber>& seeds) {
  const std::size_t guests = 2 * by_hand.size() + others.size();
  const std::size_t count = std::bit_ceil((guests + 1) / 2);
  const std::size_t byes = std::min(2 * count - guests, others.size());

  std::vector<PerSeat<GuestNumber>> matches;
  matches.reserve(count);
  for (std::size_t rank = 0; rank < byes; ++rank) matches.push_back({others[rank], 0});
  matches.insert(matches.end(), by_hand.begin(), by_hand.end());
  for (std::size_t top = byes, bottom = others.size(); top + 1 < bottom; ++top) {
    matches.push_back({others[top], others[--bottom]});
  }
  const auto seed_of = [&](GuestNumber guest) { return std::ranges::find(seeds, guest) - seeds.begin(); };
  std::ranges::stable_sort(matches, {},
                           [&](const auto& match) { return std::min(seed_of(match.south), seed_of(match.north)); });
  matches.resize(count);

  Lines lines;
  for (const std::size_t rank : seeding_order(count))
    lines.insert(lines.end(), {matches[rank].south, matches[rank].north});
  return lines;
}

std::optional<GuestNumber> opposite(const Lines& lines, GuestNumber guest) {
  const auto line = std::ranges::find(lines, guest);
  if (line == lines.end()) return std::nullopt;
  return on_line(lines, static_cast<std::size_t>(line - lines.begin()) ^ 1U);
}

void bring_together(Lines& lines, GuestNumber one, std::optional<GuestNumber> another) {
  if (lines.size() % 2 == 1) lines.push_back(0);
  const auto first = std::ranges::find(lines, one);
  const auto second = another ? std::ranges::find(lines, *another) : lines.end();
  const auto across_from = [&](Lines::iterator line) -> GuestNumber& {
    return lines[static_cast<std::size_t>(line - lines.begin()) ^ 1U];
  };
  if (first == lines.end() && second == lines.end()) {
    // Journals from release 0.1.0 store no lines, so these are built in the order of the round's meetings.
    lines.insert(lines.end(), {one, another.value_or(0)});
  } else if (first == lines.end()) {
    across_from(second) = one;
  } else if (second == lines.end()) {
    across_from(first) = another.value_or(0);
  } else {
    std::swap(across_from(first), *second);
  }
}

const Meeting* deciding_meeting(const Event& event, const Guest& guest, int round) {
  const Meeting* called_off = nullptr;
  for (auto number = guest.meetings.rbegin(); number != guest.meetings.rend(); ++number) {
    const Meeting& meeting = event.meeting(*number);
    if (meeting.round != round || meeting.cancelled) continue;
    if (meeting.how != How::called_off) {
      // In a journal from release 0.1.0, a replay may be called off and the draw before it then corrected to a win.
      return called_off != nullptr && meeting.result == Result::draw ? called_off : &meeting;
    }
    if (called_off == nullptr) called_off = &meeting;
  }
  return called_off;
}

std::vector<Match> matches_in(const Event& event, int round) {
  const Lines& lines = event.lines.at(round - 1);
  std::vector<Match> matches;
  for (std::size_t number = 0; number < match_count(lines); ++number) {
    Match& match = matches.emplace_back(match_on(lines, number));
    match.status = MatchStatus::empty;
    const auto& either = match.upper ? match.upper : match.lower;
    const Meeting* meeting = either ? deciding_meeting(event, event.guest(either->guest), round) : nullptr;
    if (meeting == nullptr || (meeting->how == How::called_off && !(match.upper && match.lower))) continue;
    match.meeting = meeting->number;
    match.status = status_after(event, *meeting);
    for (const auto& guest : {match.upper, match.lower}) {
      if (guest && meeting->won_by(guest->guest)) match.winner = guest->guest;
    }
  }
  return matches;
}

Lines next_lines(const Event& event) {
  Lines lines;
  for (const Match& match : matches_in(event, event.round)) lines.push_back(match.winner.value_or(0));
  if (event.open_meetings.empty() || event.round_in_play()) return lines;
  for (const MeetingNumber number : event.open_meetings) {
    const Meeting& meeting = event.meeting(number);
    const auto south_faces = opposite(lines, meeting.south);
    const auto north_faces = opposite(lines, meeting.guest(Seat::north));
    const auto is_vacant = [&](std::optional<GuestNumber> line) {
      return line && (*line == 0 || !event.guest(*line).in_the_room());
    };
    // A guest from outside the bracket cannot take the line of a guest who had left but has since come back.
    if ((south_faces && north_faces) || is_vacant(south_faces) || is_vacant(north_faces)) {
      bring_together(lines, meeting.south, meeting.north);
    }
  }
  return lines;
}

int final_round(const Event& event) { return event.round + std::countr_zero(match_count(event.lines.back())); }

std::optional<GuestNumber> champion_of(const Event& event) {
  if (event.round == 0 || event.round_in_play()) return std::nullopt;
  Lines left_in = next_lines(event);
  // The winner of the final is still the champion after going home.
  const bool final_played = event.round == final_round(event);
  std::erase_if(left_in, [&](GuestNumber number) {
    if (number == 0) return true;
    return final_played ? event.guest(number).state == GuestState::removed : !event.guest(number).in_the_room();
  });
  return left_in.size() == 1 ? std::optional(left_in.front()) : std::nullopt;
}

message::Bracket whole_bracket(const Event& event) {
  message::Bracket bracket;
  const auto champion = champion_of(event);
  if (champion) bracket.champion = {*champion};
  for (int round = 1; round <= event.round; ++round) bracket.rounds.push_back(matches_in(event, round));

  for (Lines lines = next_lines(event); lines.size() > 1;) {
    std::vector<Match>& matches = bracket.rounds.emplace_back();
    Lines winners;
    for (std::size_t number = 0; number < match_count(lines); ++number) {
      Match& match = matches.emplace_back(match_on(lines, number));
      if (champion) {
        const bool is_theirs = on_line(lines, 2 * number) == champion || on_line(lines, 2 * number + 1) == champion;
        match.status = is_theirs ? MatchStatus::walkover : MatchStatus::empty;
        if (is_theirs) match.winner = champion;
      }
      winners.push_back(match.winner.value_or(0));
    }
    lines = std::move(winners);
  }
  for (std::size_t later = bracket.rounds.size() - 1; later > 0; --later) {
    bracket.rounds[later - 1] = lined_up_with(bracket.rounds[later], bracket.rounds[later - 1]);
  }
  return bracket;
}

}  // namespace pitstone
