// The round robin format. Everyone meets everyone else once, so all can earn the same number of points.
#include <algorithm>

#include "server/event/formats/rounds.hpp"
#include "server/event/matching.hpp"

namespace pitstone {
namespace {

using Guests = std::vector<const Guest*>;

// While nobody joins or leaves, this gives the circle method's schedule, which needs the fewest rounds. Otherwise it
// pairs as many guests as it can, favouring those who have played least.
Pairings pair_round_robin(const PairingJob& job) {
  const std::vector<Entrant>& entrants = job.entrants;
  const int count = static_cast<int>(entrants.size());
  const TimesMet times_met(entrants);
  const int circle = count - 1 + count % 2;
  const auto behind = [&](int index) { return limits::meetings - std::ssize(entrants[index].opponents); };
  constexpr std::int64_t on_schedule = std::int64_t{2} * limits::meetings * limits::guests;
  constexpr std::int64_t for_pairing = on_schedule * limits::guests;
  const auto pairs = best_matching(count, [&](int a, int b) -> std::int64_t {
    if (times_met(a, b) > 0) return 0;
    const bool scheduled = (a + (b == circle ? a : b)) % circle == job.round % circle;
    return for_pairing + (scheduled ? on_schedule : 0) + behind(a) + behind(b);
  });

  Pairings pairings;
  std::set<int> unpaired;
  for (int index = 0; index < count; ++index) unpaired.insert(unpaired.end(), index);
  for (const auto& [a, b] : pairs) {
    pairings.pairs.push_back(with_seats(entrants[a], entrants[b]));
    unpaired.erase(a);
    unpaired.erase(b);
  }
  // Only a single unpaired guest gets a bye. Most of the room may be waiting for a latecomer to catch up, and a bye for
  // each of them would use up the event's limit on meetings.
  if (unpaired.size() == 1) pairings.bye = entrants[*unpaired.begin()].guest;
  return pairings;
}

// Returns those of `guests` whom this guest has not met.
Guests unmet_by(const Event& event, const Guest& guest, const Guests& guests) {
  std::vector<bool> met(event.guests.size() + 1);
  met[guest.number] = true;
  for (const GuestNumber opponent : event.opponents_of(guest)) met[opponent] = true;
  Guests unmet;
  std::ranges::copy_if(guests, std::back_inserter(unmet), [&](const Guest* another) { return !met[another->number]; });
  return unmet;
}

// Each result in the last round asks this, so it reads the meetings once and in order.
bool have_all_met(const Event& event, const Guests& guests) {
  const auto has_had_too_few = [&](const Guest* guest) { return guest->meetings.size() + 1 < guests.size(); };
  if (std::ranges::any_of(guests, has_had_too_few)) return false;
  const std::size_t side = event.guests.size() + 1;
  const auto index_of = [side](GuestNumber a, GuestNumber b) { return std::min(a, b) * side + std::max(a, b); };
  std::vector<bool> met(side * side);
  for (const Meeting& meeting : event.meetings) {
    if (meeting.counts()) met[index_of(meeting.south, *meeting.north)] = true;
  }
  return std::ranges::all_of(guests, [&](const Guest* one) {
    return std::ranges::all_of(
        guests, [&](const Guest* another) { return one == another || met[index_of(one->number, another->number)]; });
  });
}

// Returns the guests who are in the room, apart from a stand-in.
Guests guests_present(const Event& event) {
  Guests present;
  for (const Guest& guest : event.guests) {
    if (guest.in_the_room()) present.push_back(&guest);
  }
  std::erase(present, event.stand_in());
  return present;
}

std::ptrdiff_t games_played(const Event& event, const Guest& guest, const Adjustments& for_bots) {
  return std::ranges::count_if(guest.meetings, [&](MeetingNumber number) {
    const Meeting& meeting = event.meeting(number);
    return meeting.counts() && meeting.how != How::forfeit && !for_bots.strikes_out(meeting.opponent_of(guest.number));
  });
}

// Returns the minority who came late or took a break, and without whom everyone has met everyone. Empty if games would
// be missing even without them, which means that the host cut the event short for everyone.
std::optional<Guests> stragglers(const Event& event, Guests present) {
  std::vector<std::pair<std::size_t, const Guest*>> behind;
  for (const Guest* guest : present) {
    if (guest->missed_a_round || guest->state == GuestState::resting) {
      behind.emplace_back(event.opponents_of(*guest).size(), guest);
    }
  }
  std::ranges::stable_sort(behind, {}, [](const auto& entry) { return entry.first; });
  Guests found;
  for (const auto& [games, guest] : behind) {
    if (unmet_by(event, *guest, present).empty()) continue;
    found.push_back(guest);
    std::erase(present, guest);
  }
  if (found.size() >= present.size() || !have_all_met(event, present)) return std::nullopt;
  return found;
}

// Returns the guests who will not play the rest of their games: those who have gone and, once the event has ended, the
// stragglers.
Guests withdrawn_from(const Event& event, const Guests& present, const Guests& gone) {
  if (event.phase != Phase::ended) return gone;
  const auto behind = stragglers(event, present);
  Guests withdrawn = behind.value_or(Guests{});
  // If the event was cut short, a guest who left after its last round missed no more than anyone else.
  std::ranges::copy_if(gone, std::back_inserter(withdrawn),
                       [&](const Guest* guest) { return behind || guest->missed_a_round; });
  return withdrawn;
}

class RoundRobinFormat final : public RoundsFormat {
 public:
  [[nodiscard]] bool in_last_round(const Event& event) const override {
    const auto is_for_the_next = [&](MeetingNumber open) { return event.meeting(open).round > event.round; };
    return std::ranges::none_of(event.open_meetings, is_for_the_next) && have_all_met(event, guests_present(event));
  }

  // Everyone sits out in turn, so a bye earns no points.
  [[nodiscard]] std::optional<Result> bye_result() const override { return std::nullopt; }

  // Applies FIDE's rule for a player who withdraws. If they played under half of their games, all their results are
  // struck out. Otherwise their results stand, and they lose their remaining games by forfeit.
  [[nodiscard]] Adjustments adjustments(const Event& event) const override {
    Adjustments changes;
    if (event.scoring == Scoring::first) return changes;
    Guests present = guests_present(event);
    // A guest who arrived too late to be paired at all does not count as a participant.
    if (event.phase == Phase::ended) {
      std::erase_if(present, [&](const Guest* guest) { return event.opponents_of(*guest).empty(); });
    }
    Guests gone;
    const Guest* stand_in = event.stand_in();
    for (const Guest& guest : event.guests) {
      if ((guest.in_the_room() && &guest != stand_in) || event.opponents_of(guest).empty()) continue;
      // Games against a stand-in are struck out, because they only replace a bye, and not everyone gets one.
      if (guest.is_bot()) {
        changes.withdrawn[guest.number] = WithdrawnGames::struck_out;
      } else {
        gone.push_back(&guest);
      }
    }
    const Adjustments for_bots = changes;
    Guests participants = present;
    participants.insert(participants.end(), gone.begin(), gone.end());
    const Guests withdrawn = withdrawn_from(event, present, gone);
    for (const Guest* guest : withdrawn) {
      const bool under_half = 2 * games_played(event, *guest, for_bots) < std::ssize(participants) - 1;
      if (under_half && !unmet_by(event, *guest, participants).empty()) {
        changes.withdrawn[guest->number] = WithdrawnGames::struck_out;
      }
    }

    Guests stayers = present;
    for (const Guest* guest : withdrawn) {
      if (guest->in_the_room()) std::erase(stayers, guest);
    }
    for (const Guest* guest : withdrawn) {
      if (changes.strikes_out(guest->number)) continue;
      for (const Guest* opponent : unmet_by(event, *guest, stayers)) {
        changes.withdrawn[guest->number] = WithdrawnGames::forfeited;
        changes.forfeits.push_back({opponent->number, guest->number});
      }
    }
    return changes;
  }

 private:
  [[nodiscard]] bool can_pair(const Event& event, const Guests& guests) const override {
    return !have_all_met(event, guests);
  }

  void pair_round(EventEditor& editor) const override {
    PairingJob job{.pair = pair_round_robin, .round = editor.event.round + 1};
    for (const Guest* guest : entrants(editor.event)) job.entrants.push_back(entrant_for(editor.event, *guest));
    editor.pairing_job = std::move(job);
  }
};

}  // namespace

FormatPtr make_format(FormatTag<Format::round_robin> /*tag*/) { return std::make_unique<RoundRobinFormat>(); }

}  // namespace pitstone
