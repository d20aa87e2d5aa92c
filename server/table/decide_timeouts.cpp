// The rules that depend on time passing at a table: a clock that runs out, and a player who stays away.
#include <algorithm>

#include "server/table/decide.hpp"

namespace pitstone {

std::vector<Entry> decide_deadline(const Table& table, Moment now) {
  const auto has_come = [&](std::optional<Millis> time) { return time && now.play >= *time; };
  if (has_come(table.deadline())) {
    // Only days are counted before both have moved. Nobody loses a game that never got going.
    if (!table.both_moved_before(table.ply())) return {{now, fact::Ended{{std::nullopt, "aborted"}}}};
    return {{now, fact::Ended{{win_for(other(*table.turn())), "timeout"}}}};
  }
  if (has_come(table.reminder_time())) return {{now, fact::Reminded{}}};
  return {};
}

std::vector<Entry> decide_departure(const Table& table, PerSeat<bool> forgotten, const AwaySince& away_since,
                                    Moment now) {
  const auto has_been_away = [&](Seat seat, Millis wait) {
    return away_since[seat] && now.play - *away_since[seat] >= wait;
  };
  if (table.ending) {
    const auto sender = table.has_live_clock() ? table.offered_by(OfferKind::rematch) : std::nullopt;
    if (!sender || !has_been_away(*sender, limits::rematch_offer_wait)) return {};
    return {{now, fact::OfferClosed{OfferKind::rematch}}};
  }
  if (table.setup.booking) return {};
  const bool stranger_left =
      table.setup.opponent == Opponent::anyone && !table.has_bot() && !table.is_by_days() &&
      (has_been_away(Seat::south, limits::stranger_wait) || has_been_away(Seat::north, limits::stranger_wait)) &&
      !table.both_moved_before(table.ply());
  if (table.status() == Status::waiting ? !(forgotten.south || forgotten.north) : !stranger_left) return {};
  return {{now, fact::Ended{{std::nullopt, "aborted"}}}};
}

// A phone may lock while its owner waits for the opponent, so only time away during the owner's own turn counts.
std::optional<Millis> claim_opens_at(const Table& table, const AwaySince& away_since) {
  const auto mover = table.running_clock();
  if (!mover || table.local() || table.is_by_days() || !away_since[*mover]) return std::nullopt;
  return std::max(*away_since[*mover], table.turn_began) + limits::claim_wait;
}

std::optional<Millis> invitation_opens_at(const Table& table, const AwaySince& away_since) {
  if (table.status() != Status::playing || table.setup.clock || !table.is_between_friends() ||
      away_since.south.has_value() == away_since.north.has_value()) {
    return std::nullopt;
  }
  return (away_since.south ? *away_since.south : *away_since.north) + limits::invite_wait;
}

}  // namespace pitstone
