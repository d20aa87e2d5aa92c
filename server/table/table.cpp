#include "server/table/table.hpp"

#include <algorithm>

namespace pitstone {

Status Table::status() const {
  if (ending) return Status::over;
  return holder(Seat::south) && holder(Seat::north) ? Status::playing : Status::waiting;
}

std::optional<Seat> Table::turn() const { return ending ? std::nullopt : play->turn(); }

bool Table::both_moved_before(int ply) const {
  return std::any_of(history.begin(), history.begin() + ply,
                     [&](const MoveRecord& record) { return record.by != history.front().by; });
}

std::unique_ptr<Play> Table::play_before(int ply) const {
  auto earlier = setup.position ? game->start_from(parse_position(*setup.position)) : game->start();
  for (int index = 0; index < ply; ++index) earlier->sow(history[index].move);
  return earlier;
}

std::variant<fact::MoveResultPtr, IllegalMove> Table::try_move(std::string_view move) const {
  std::unique_ptr<Play> next = play->clone();
  auto attempt = next->sow(move);
  if (auto* illegal = std::get_if<IllegalMove>(&attempt)) return std::move(*illegal);
  return std::make_shared<const fact::MoveResult>(
      fact::MoveResult{std::get<Sowing>(std::move(attempt)), std::move(next)});
}

const PlayerId* Table::holder(Seat seat) const {
  return seats[seat].holders.empty() ? nullptr : &seats[seat].holders.back();
}

bool Table::holds(const PlayerId& player, Seat seat) const { return holder(seat) && *holder(seat) == player; }

std::optional<Seat> Table::seat_of(const PlayerId& player) const {
  const Seat first = turn().value_or(Seat::south);
  for (const Seat seat : {first, other(first)}) {
    if (holds(player, seat)) return seat;
  }
  return std::nullopt;
}

std::optional<Seat> Table::reclaimable_by(const PlayerId& player) const {
  if (seat_of(player)) return std::nullopt;
  for (const Seat seat : both_seats) {
    if (std::ranges::count(seats[seat].holders, player) > 0) return seat;
  }
  return std::nullopt;
}

bool Table::mentions(const PlayerId& player) const {
  return seat_of(player) || reclaimable_by(player) || request_of(player) != nullptr || setup.invited == player;
}

const SeatRequest* Table::request_of(const PlayerId& player) const {
  const auto found = std::ranges::find(requests, player, &SeatRequest::player);
  return found == requests.end() ? nullptr : &*found;
}

std::optional<Seat> Table::offered_by(OfferKind what) const {
  const auto found = std::ranges::find(offers, what, &OpenOffer::what);
  return found == offers.end() ? std::nullopt : std::optional(found->by);
}

Series Table::score() const {
  Series series = setup.series.value_or(Series{});
  if (!ending) return series;
  if (ending->result == Result::draw) ++series.draws;
  for (const Seat seat : both_seats) {
    if (ending->result == win_for(seat)) ++series.wins[seat];
  }
  return series;
}

std::optional<int> Table::bot_in(Seat seat) const { return holder(seat) ? bot_level(*holder(seat)) : std::nullopt; }

std::optional<Seat> Table::running_clock() const {
  if (is_by_days()) return status() == Status::playing ? turn() : std::nullopt;
  return setup.clock && !paused && both_moved_before(ply()) ? turn() : std::nullopt;
}

PerSeat<Millis> Table::time_left(Millis now) const {
  PerSeat<Millis> times = left;
  if (const auto seat = running_clock()) times[*seat] -= std::clamp(now - turn_began, Millis(0), left[*seat]);
  return times;
}

std::optional<Millis> Table::deadline() const {
  const auto seat = running_clock();
  if (!seat) return std::nullopt;
  return turn_began + left[*seat] + limits::lag_allowance;
}

std::optional<Millis> Table::reminder_time() const {
  if (!is_by_days() || !running_clock() || reminded) return std::nullopt;
  const Millis allowed = setup.clock->initial;
  return turn_began + allowed - std::min(limits::reminder_lead, allowed / 2);
}

std::optional<Millis> Table::wake_time() const {
  if (bot_to_move()) return turn_began;
  return is_by_days() ? std::nullopt : deadline();
}

std::optional<Millis> Table::due_time() const {
  if (!is_by_days()) return std::nullopt;
  return reminded ? deadline() : reminder_time();
}

}  // namespace pitstone
