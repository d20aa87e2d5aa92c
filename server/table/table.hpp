// The state of one table, which is the result of applying its journal's entries in order. It is a plain value with no
// I/O, and only apply() changes it.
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
  // Everyone who has held the seat, with the current holder last. An earlier holder may reclaim it.
  SharedList<PlayerId> holders;
  std::shared_ptr<const fact::PassIssued> pass;
  std::size_t displaced = 0;  // How many of the first `holders` lost the seat to a granted request.
};

struct SeatRequest {
  int number{};
  Seat seat{};
  PlayerId player;
  RequestState state{};
};

// A move in the history, with what is needed to send its `sown` message again or to restore the clocks after a
// takeback.
struct MoveRecord {
  std::string move;
  Seat by{};
  std::int64_t seq{};
  int takebacks{};
  PerSeat<Millis> left;
  std::vector<OpenOffer> offers;  // The offers that were still open after the move.
  bool before_start{};            // The other seat was still free.
};

struct AddedTime {
  std::int64_t seq{};
  Seat seat{};
  Millis time{};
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
  std::shared_ptr<const Sowing> last_sowing;  // The last move's steps. Null after a takeback or a stop.
  std::optional<Ending> ending;

  PerSeat<Millis> left;  // Each player's remaining time at `turn_began`.
  Millis turn_began{};
  bool reminded = false;  // Since `turn_began`.

  int rulings = 0;  // How many of the arbiter's rulings have been applied.
  bool paused = false;
  std::vector<AddedTime> added_times;  // They are kept so that a takeback does not undo them.

  bool teaching = false;
  int takebacks = 0;
  // How many offers, takebacks, passes and changes of listing each seat has made. limits::side_entries caps it.
  PerSeat<int> side_entries;
  std::vector<OpenOffer> offers;
  std::vector<OpenOffer> offers_made;  // Every offer since the last move, takeback or ending, open or not.
  std::vector<Note> notes;
  std::optional<TableCode> rematch;
  std::vector<SeatRequest> requests;  // Declined requests are kept, so that nobody can ask twice.
  int requests_made = 0;
  bool invitation_declined = false;

  [[nodiscard]] int ply() const { return static_cast<int>(history.size()); }
  [[nodiscard]] bool local() const { return setup.opponent == Opponent::local; }
  [[nodiscard]] bool on_tablet() const { return local() && setup.booking; }
  [[nodiscard]] Status status() const;
  // Empty once the game is over, however it ended.
  [[nodiscard]] std::optional<Seat> turn() const;
  [[nodiscard]] bool both_moved_before(int ply) const;
  // Replays the history up to that move, and not including it.
  [[nodiscard]] std::unique_ptr<Play> play_before(int ply) const;
  // Plays the move on a copy of the game.
  [[nodiscard]] std::variant<fact::MoveResultPtr, IllegalMove> try_move(std::string_view move) const;

  // Null if the seat is free.
  [[nodiscard]] const PlayerId* holder(Seat seat) const;
  [[nodiscard]] bool holds(const PlayerId& player, Seat seat) const;
  // At a local table one person holds both seats, and this returns the seat that is to move.
  [[nodiscard]] std::optional<Seat> seat_of(const PlayerId& player) const;
  [[nodiscard]] std::optional<Seat> reclaimable_by(const PlayerId& player) const;
  [[nodiscard]] bool was_created_by(const PlayerId& player) const {
    return holder(setup.creator) && seats[setup.creator].holders.front() == player;
  }
  // Whether the person holds a seat, used to hold one, has asked for one, or was invited.
  [[nodiscard]] bool mentions(const PlayerId& player) const;
  // The person whose invitation is open, or who has declined it. It is null at any other table.
  [[nodiscard]] const PlayerId* awaited_person() const {
    return setup.invited && (status() == Status::waiting || invitation_declined) ? &*setup.invited : nullptr;
  }
  // Null if the person has not asked for a seat.
  [[nodiscard]] const SeatRequest* request_of(const PlayerId& player) const;
  [[nodiscard]] std::optional<Seat> offered_by(OfferKind what) const;
  // The score of the series of rematches, including this game once it has a result.
  [[nodiscard]] Series score() const;

  // Returns the level of the bot in that seat, if a bot sits there.
  [[nodiscard]] std::optional<int> bot_in(Seat seat) const;
  [[nodiscard]] bool has_bot() const { return bot_in(Seat::south) || bot_in(Seat::north); }
  [[nodiscard]] bool bot_to_move() const { return status() == Status::playing && !paused && bot_in(*turn()); }
  [[nodiscard]] bool is_between_friends() const {
    return setup.opponent == Opponent::a_friend && !setup.booking && !has_bot();
  }
  // Whether the coach may give advice during the game.
  [[nodiscard]] bool has_help() const { return teaching || (has_bot() && !setup.booking); }

  // How many opening moves the coach may discuss even in a live contest. It is 0 for a game from a custom position.
  [[nodiscard]] int open_plies() const { return setup.position ? 0 : limits::open_plies; }
  // Whether a game is being played in which the coach's help would be unfair.
  [[nodiscard]] bool is_live_contest() const {
    return status() == Status::playing && !has_help() && (!local() || on_tablet());
  }

  // A game by days gives each move the same time, and nobody is expected to stay at the table.
  [[nodiscard]] bool is_by_days() const { return setup.clock && setup.clock->days; }
  // Whether it has any other clock, which a player who walks away leaves running.
  [[nodiscard]] bool has_live_clock() const { return setup.clock && !is_by_days(); }
  [[nodiscard]] std::optional<Seat> running_clock() const;
  [[nodiscard]] PerSeat<Millis> time_left(Millis now) const;
  // The play time at which the running clock runs out.
  [[nodiscard]] std::optional<Millis> deadline() const;
  // The play time at which the player to move in a game by days is to be reminded, unless they have been.
  [[nodiscard]] std::optional<Millis> reminder_time() const;

  // These two give the play time at which the server must act even if nobody is connected. A wake time is near, and is
  // kept in memory: a bot is to move, or a live clock runs out. A due time is for a game by days, and is kept only in
  // the store, because very many such games may be waiting.
  [[nodiscard]] std::optional<Millis> wake_time() const;
  [[nodiscard]] std::optional<Millis> due_time() const;
};

// Thrown for a stored journal that the rules could not have written, which means that it is damaged.
struct BrokenJournal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Applies the next entry. Throws BrokenJournal if it does not fit the table, which an entry from decide() always does.
void apply(Table& table, const Entry& entry);
// Returns a copy of the table with the entries applied.
Table applied(Table table, std::span<const Entry> entries);

}  // namespace pitstone
