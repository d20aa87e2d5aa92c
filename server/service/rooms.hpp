// The rooms in memory. Loads them on demand, gives each one commit at a time, and lets idle ones go.
#pragma once

#include <functional>
#include <memory>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

#include "server/service/deadlines.hpp"
#include "server/service/event_rooms.hpp"
#include "server/service/roll_call.hpp"
#include "server/service/shared_reads.hpp"
#include "server/service/storage.hpp"
#include "server/service/tokens.hpp"

namespace pitstone {

Refusal no_such_table();

class Rooms {
 public:
  using Found = std::variant<RoomPtr, Refusal>;
  using OnFound = std::function<void(const Found&)>;
  // With the new room, if there is one and the change was stored.
  using OnStored = std::function<void(std::optional<CommitStatus>, const RoomPtr& created)>;

  // Entries for a room that is in its turn, for a new room, or for both.
  struct Proposal {
    RoomPtr room;
    std::vector<Entry> entries;
    TableCode new_code;
    std::vector<Entry> new_entries;
    Change change;  // Its appends are filled in from the above.
  };

  Rooms(const Surroundings& world, Storage& storage, People& people, EventRooms& events, const Tokens& tokens,
        const StartupState& resumption);
  Rooms(const Rooms&) = delete;
  Rooms& operator=(const Rooms&) = delete;
  ~Rooms();

  // Null if not in memory.
  [[nodiscard]] RoomPtr loaded(const TableCode& code) const;
  [[nodiscard]] const std::unordered_map<TableCode, RoomPtr>& all() const { return rooms_; }
  void load(const TableCode& code, OnFound done);

  // The turn lasts until it returns or, if it calls store(), until that is answered.
  void take_turn(const RoomPtr& room, Room::Turn turn);
  // For a turn that has to start again, ahead of the others.
  static void retake_turn(const RoomPtr& room, Room::Turn turn) { room->turns.push_front(std::move(turn)); }
  // The room shows the entries only once they are stored. Telling its audience is for `done`.
  void store(Proposal proposal, OnStored done);

  // For what another node has stored: the details of its notice, or only the fact.
  void follow(const RoomPtr& room, std::string_view details);
  void read_again(const RoomPtr& room);
  void note_elsewhere(const RoomPtr& room, const PlayerId& player, bool there);

  void subscribe(Session& session, const RoomPtr& room);
  void unsubscribe(Session& session, const RoomPtr& room);
  void unsubscribe_from_all(Session& session);
  // Called as each subscription here ends.
  std::function<void(const PlayerId&, const Room&)> on_leaving;

  ClockReading clock() { return {storage_.now().play, !storage_.healthy()}; }
  void tell_tables_of(const Person& person);
  // For what has been erased from the store.
  void close(const TableCode& code);
  void drop_tables_of(const EventRoom& deleted);

  [[nodiscard]] const std::unordered_set<RoomPtr>& advertised() const { return roll_call_.advertised(); }
  Deadlines& deadlines() { return deadlines_; }

  void tick();

 private:
  struct Loaded;

  void read(const TableCode& code, OnFound done);
  void read_event_of(Loaded read, OnFound done);
  Found accept(const TableCode& code, Loaded read);
  RoomPtr install(Table table);
  void update(const RoomPtr& room, Table table);
  void wake_if_someone_has_gone(const RoomPtr& room);
  void tell_event_of(const RoomPtr& room);
  void drop(const TableCode& code);
  void run_turns(const RoomPtr& room);
  void catch_up(const RoomPtr& room);
  void retell(const RoomPtr& room, std::span<const Entry> entries);
  void look_after_rooms();
  void sweep();

  const Surroundings& world_;
  Storage& storage_;
  People& people_;
  EventRooms& events_;
  const Tokens& tokens_;
  RollCall roll_call_;
  std::unordered_map<TableCode, RoomPtr> rooms_;
  SharedReads<Found> loading_;
  Deadlines deadlines_;
  bool clocks_paused_ = false;
  Millis looked_after_at_;
  Millis next_sweep_;
};

}  // namespace pitstone
