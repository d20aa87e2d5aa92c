// A table in memory, with its audience: who is there, and what each of them is told.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <memory>
#include <vector>

#include "server/service/event_room.hpp"
#include "server/table/decide.hpp"

namespace pitstone {

// Play time, and whether it is standing still.
struct ClockReading {
  Millis now{};
  bool paused{};
};

class Room {
 public:
  // Called when no commit for the room is under way, with a refusal if the room cannot be relied on.
  using Turn = std::function<void(const std::optional<Refusal>&)>;

  [[nodiscard]] const Table& table() const { return table_; }
  // Everyone seated must be in memory, except a guest who has been given a new phone.
  void set_table(Table table, const People& people);
  [[nodiscard]] const std::shared_ptr<Person>& seated(Seat seat) const { return seated_[seat]; }
  // Whether each seat's holder has asked to be forgotten.
  [[nodiscard]] PerSeat<bool> gone() const;

  // For the table of an event. Says whether its part of the snapshot has changed since the last call.
  bool update_event_view();

  void add(Session& session);
  void remove(Session& session);
  // For someone who has come to it, or left it, on the other nodes.
  void note_elsewhere(const PlayerId& player, bool there);
  // Ends their subscriptions too.
  void dismiss_audience();
  [[nodiscard]] bool deserted() const { return audience_.empty(); }
  [[nodiscard]] bool has(const PlayerId& player) const { return connections_.contains(player); }
  [[nodiscard]] bool has_player_in(Seat seat) const { return table_.holder(seat) && has(*table_.holder(seat)); }
  [[nodiscard]] bool attended() const { return has_player_in(Seat::south) || has_player_in(Seat::north); }
  [[nodiscard]] std::size_t watching() const;

  // Call after any change to seats, turn or audience. Says whether the presence message would now differ.
  bool update_presence(Millis now);
  [[nodiscard]] const AwaySince& away_since() const { return turnout_.away_since; }

  // What the table must store because someone has gone.
  [[nodiscard]] std::vector<Entry> departures(Moment now) const {
    return decide_departure(table_, gone(), away_since(), now);
  }

  [[nodiscard]] message::Table snapshot(ClockReading clock, const Person* viewer) const;
  [[nodiscard]] message::TableItem item(const Person& viewer) const;

  // Players hear first. `except` is the session that gets its own copy as an answer.
  void tell_players(const Frame& frame, const Session* except) const;
  void tell_all(const Frame& frame, const Session* except) const;
  void tell_table(ClockReading clock, const Session* except) const;
  void tell_presence(Millis now) const;

  // Hashes of the positions that LiveGames keeps from the coach, as of that `seq`.
  struct PositionKeys {
    std::int64_t seq{};
    std::set<std::size_t> keys;
  };

  // The rest is for those who run the room.
  std::unique_ptr<PositionKeys> position_keys;
  EventRoomPtr event;  // Null unless it is an event's table.
  std::string link_key;
  std::list<Turn> turns;
  bool busy = false;
  bool doubtful = false;  // The store may be ahead of us: a commit failed or lost a race.
  bool behind = false;    // It is known to be: another node has said so.
  bool deleted = false;
  bool presence_owed = false;
  const char* advertised_at = nullptr;  // The place where other nodes have been told of it.
  std::optional<Millis> presence_told_at;
  Millis used_at{};
  Budget crowd_reactions;
  PerSeat<Budget> side_entries;

 private:
  struct Turnout {
    AwaySince away_since;
    std::size_t watching = 0;
    std::optional<Millis> claim_opens_at;
    std::optional<Millis> invitation_opens_at;

    bool operator==(const Turnout&) const = default;
  };

  [[nodiscard]] bool is_here(Seat seat) const { return has_player_in(seat) || table_.bot_in(seat); }
  [[nodiscard]] bool is_player(const Session& session) const;
  void tell_watcher(const Session& session, const Frame& frame) const;
  [[nodiscard]] message::Presence presence(Millis now) const;
  void name(message::Seats& seats) const;
  void personalise(message::Table& view, const Person* viewer) const;

  Table table_;
  PerSeat<std::shared_ptr<Person>> seated_;
  std::vector<Session*> audience_;
  std::map<PlayerId, int> connections_;  // All of a person's on other nodes count as one.
  Turnout turnout_;
  std::unique_ptr<message::TableEvent> event_view_;
};

using RoomPtr = std::shared_ptr<Room>;

}  // namespace pitstone
