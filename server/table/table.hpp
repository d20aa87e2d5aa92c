// A table's state: what its journal adds up to. A plain value with no I/O; only apply() changes it.
#pragma once

#include <pitstone/game.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <vector>

#include "server/table/entries.hpp"
#include "server/table/shared_list.hpp"

namespace pitstone {

struct SeatState {
  // Everyone who has held the seat, the present holder last. An earlier one may take it back.
  SharedList<PlayerId> holders;
  std::shared_ptr<const fact::PassIssued> pass;
  std::size_t displaced = 0;  // This many of the first holders lost the seat to someone who asked for it.
};

struct SeatRequest {
  int number{};
  Seat seat{};
  PlayerId player;
  RequestState state{};
};

// A move, with enough beside it to send its `sown` again or to put the clocks back.
struct MoveRecord {
  std::string move;
  Seat by{};
  std::int64_t seq{};
  int takebacks{};
  PerSeat<Millis> left;
  std::vector<OpenOffer> offers;  // Those that outlasted it.
};

struct Table {
  TableCode code;
  std::int64_t seq = 0;  // The number of entries applied.
  const Game* game = nullptr;
  fact::Created setup;
  Millis created_at{};  // Wall time.
  PerSeat<SeatState> seats;

  std::shared_ptr<const Play> play;
  SharedList<MoveRecord> history;
  std::shared_ptr<const Sowing> last_sowing;  // While `play` is as it left it.
  std::optional<Ending> ending;

  PerSeat<Millis> left;  // As of `turn_began`.
  Millis turn_began{};

  bool teaching = false;
  int takebacks = 0;
  PerSeat<int> side_entries;
  std::vector<OpenOffer> offers;
  std::vector<OpenOffer> offers_made;  // Since the last move, takeback or ending.
  std::vector<Note> notes;
  std::optional<TableCode> rematch;
  std::vector<SeatRequest> requests;  // Declined ones stay, so that nobody asks twice.
  int requests_made = 0;

  [[nodiscard]] int ply() const { return static_cast<int>(history.size()); }
  [[nodiscard]] bool local() const { return setup.opponent == Opponent::local; }
  [[nodiscard]] Status status() const;
  // Nobody once the game is over, however it ended.
  [[nodiscard]] std::optional<Seat> turn() const;
  [[nodiscard]] bool both_moved_before(int ply) const;
  // The game as it stood before that move.
  [[nodiscard]] std::unique_ptr<Play> play_before(int ply) const;

  // Null if the seat is free.
  [[nodiscard]] const PlayerId* holder(Seat seat) const;
  [[nodiscard]] bool holds(const PlayerId& player, Seat seat) const;
  // At a local table, the side to move.
  [[nodiscard]] std::optional<Seat> seat_of(const PlayerId& player) const;
  [[nodiscard]] std::optional<Seat> reclaimable_by(const PlayerId& player) const;
  [[nodiscard]] bool was_created_by(const PlayerId& player) const {
    return holder(setup.creator) && seats[setup.creator].holders.front() == player;
  }
  // Whether they have or had a seat, or have asked for one.
  [[nodiscard]] bool mentions(const PlayerId& player) const;
  // Null if they have made none.
  [[nodiscard]] const SeatRequest* request_of(const PlayerId& player) const;
  [[nodiscard]] std::optional<Seat> offered_by(OfferKind what) const;
  // With this game in it, once it has a result.
  [[nodiscard]] Series score() const;

  // The level of the bot in that seat.
  [[nodiscard]] std::optional<int> bot_in(Seat seat) const;
  [[nodiscard]] bool has_bot() const { return bot_in(Seat::south) || bot_in(Seat::north); }
  [[nodiscard]] bool bot_to_move() const { return status() == Status::playing && bot_in(*turn()); }
  [[nodiscard]] bool is_between_friends() const {
    return setup.opponent == Opponent::a_friend && !setup.booking && !has_bot();
  }
  // Whether the coach may speak while the game is on.
  [[nodiscard]] bool has_help() const { return teaching || (has_bot() && !setup.booking); }

  // How many of its first moves the coach may speak of. A game from any other position than the opening has none.
  [[nodiscard]] int open_plies() const { return setup.position ? 0 : limits::open_plies; }
  // A game between two people in which help would be unfair.
  [[nodiscard]] bool is_live_contest() const { return status() == Status::playing && !has_help() && !local(); }

  [[nodiscard]] std::optional<Seat> running_clock() const;
  [[nodiscard]] PerSeat<Millis> time_left(Millis now) const;
  // The play time at which the running clock's flag falls.
  [[nodiscard]] std::optional<Millis> deadline() const;
  // The play time from which the table needs attention, whether or not anyone is there.
  [[nodiscard]] std::optional<Millis> wake_time() const { return bot_to_move() ? turn_began : deadline(); }
};

// A stored journal that no sequence of decisions could have written.
struct BrokenJournal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Cannot fail for entries from decide(). Throws BrokenJournal for one that does not fit the table.
void apply(Table& table, const Entry& entry);
Table applied(Table table, std::span<const Entry> entries);

}  // namespace pitstone
