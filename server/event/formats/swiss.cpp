// The Swiss format. It has a set number of rounds, pairs guests with similar scores, and uses FIDE's tie-breaks.
#include <algorithm>

#include "server/event/formats/rounds.hpp"
#include "server/event/formats/swiss_pairing.hpp"

namespace pitstone {
namespace {

constexpr int quarters_for_a_draw = Points::for_a_win / 2;

// A guest's meeting or bye in each round so far. Null where they had none, or it was called off.
std::vector<const Meeting*> rounds_of(const Event& event, const Guest& guest) {
  std::vector<const Meeting*> rounds(event.round);
  for (const MeetingNumber number : guest.meetings) {
    const Meeting& meeting = event.meeting(number);
    if (meeting.how != How::called_off && meeting.round >= 1 && meeting.round <= event.round) {
      rounds[meeting.round - 1] = &meeting;
    }
  }
  return rounds;
}

// Returns a guest's score, in quarter points, as it counts in their opponents' tie-breaks (FIDE C.07, 16.3). Once the
// guest has stopped turning up, each round in which they were not paired counts as a draw.
int adjusted_quarters(const Event& event, const Guest& guest) {
  int quarters = points_of(event, guest).quarters;
  const std::vector<const Meeting*> rounds = rounds_of(event, guest);
  for (auto round = rounds.rbegin(); round != rounds.rend(); ++round) {
    if (*round == nullptr) {
      quarters += quarters_for_a_draw;
    } else if ((*round)->how != How::forfeit || (*round)->won_by(guest.number)) {
      break;
    }
  }
  return quarters;
}

// An unplayed round counts as a game against a dummy with the guest's own score (16.4). The dummy has at most the
// score of the opponent in a forfeit, and otherwise at most a draw for every round.
void set_tie_breaks(const Event& event, const std::vector<int>& adjusted, message::Placing& row) {
  const GuestNumber guest = row.guest.guest;
  row.buchholz = row.sonneborn_berger = {};
  for (const Meeting* meeting : rounds_of(event, event.guest(guest))) {
    if (meeting != nullptr && !meeting->over()) continue;
    const bool paired = meeting != nullptr && meeting->north;
    int theirs = paired ? adjusted[meeting->opponent_of(guest) - 1] : quarters_for_a_draw * event.round;
    if (!paired || !meeting->was_played()) theirs = std::min(theirs, row.points.quarters);
    const int earned = meeting == nullptr ? 0 : points_from(*meeting, guest).quarters;
    row.buchholz.quarters += theirs;
    row.sonneborn_berger.quarters += theirs * earned / Points::for_a_win;
  }
}

// The entrants are in the order of their ratings. The top half meets the bottom half, and the lowest has any bye.
Pairings pair_by_seeds(const PairingJob& job) {
  const std::vector<Entrant>& entrants = job.entrants;
  const std::size_t half = entrants.size() / 2;
  Pairings pairings{.bye = entrants.size() % 2 == 1 ? std::optional(entrants.back().guest) : std::nullopt};
  for (std::size_t index = 0; index < half; ++index) {
    PerSeat<GuestNumber>& pair = pairings.pairs.emplace_back();
    pair = {entrants[index].guest, entrants[half + index].guest};
    if (index % 2 == 1) std::swap(pair.south, pair.north);
  }
  return pairings;
}

class SwissFormat final : public RoundsFormat {
 public:
  [[nodiscard]] bool in_last_round(const Event& event) const override { return event.round >= event.settings.rounds; }

  [[nodiscard]] std::vector<message::Placing> standings(const Event& event) const override {
    std::vector<message::Placing> rows = tally(event);
    if (event.scoring == Scoring::first) return ranked(rows, points_then_tie_breaks);

    std::vector<int> adjusted;
    adjusted.reserve(event.guests.size());
    for (const Guest& guest : event.guests) adjusted.push_back(adjusted_quarters(event, guest));
    for (message::Placing& row : rows) set_tie_breaks(event, adjusted, row);
    return ranked(rows, [](message::Placing row) {
      // FIDE counts a bye among the wins.
      row.wins = (row.points.quarters - row.draws * quarters_for_a_draw) / Points::for_a_win;
      return points_then_tie_breaks(row);
    });
  }

  void describe(const Event& event, message::EventOverview& about) const override {
    RoundsFormat::describe(event, about);
    about.rounds = event.settings.rounds;
  }

 private:
  void pair_round(EventEditor& editor) const override {
    const Event& event = editor.event;
    std::vector<const Guest*> guests = entrants(event);
    shuffle_guests(event, guests);
    std::vector<int> place(event.guests.size() + 1);
    for (const message::Placing& row : standings(event)) place[row.guest.guest] = row.place;
    std::ranges::stable_sort(guests, {}, [&](const Guest* guest) { return place[guest->number]; });
    const bool seeded = event.round == 0 && event.settings.seed_by_rating;
    if (seeded) editor.club.sort_by_rating(event, guests);

    PairingJob job{.pair = seeded ? pair_by_seeds : pair_swiss,
                   .round = event.round + 1,
                   .rounds_after = event.settings.rounds - event.round - 1};
    for (const Guest* guest : guests) job.entrants.push_back(entrant_for(event, *guest));
    editor.pairing_job = std::move(job);
  }
};

}  // namespace

FormatPtr make_format(FormatTag<Format::swiss> /*tag*/) { return std::make_unique<SwissFormat>(); }

}  // namespace pitstone
