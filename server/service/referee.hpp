// Runs what is asked of tables: decide, store, and only then tell the audience.
#pragma once

#include "server/service/finder.hpp"
#include "server/service/live_games.hpp"
#include "server/service/people_updater.hpp"
#include "server/service/rooms.hpp"

namespace pitstone {

class Referee {
 public:
  Referee(const Surroundings& world, Storage& storage, Rooms& rooms, Finder& finder, PeopleUpdater& updater,
          LiveGames& live_games, const Tokens& tokens)
      : world_(world),
        storage_(storage),
        rooms_(rooms),
        finder_(finder),
        updater_(updater),
        live_games_(live_games),
        tokens_(tokens) {}

  void create(const Call& call, const request::Create& create);
  void watch(const Call& call, const TableCode& code);
  void leave(const Call& call, const TableCode& code);
  void command(const Call& call, const request::AtTable& asked);
  // For a caller that already has the room's turn. If another node gets in first, `again` has the next.
  void command_in_turn(const Call& call, const RoomPtr& room, const request::Command& command, Room::Turn again);

  // Does nothing if the move is no longer the one to make, or cannot be stored.
  void sow_for_bot(const RoomPtr& room, const request::Sow& sow);

  // Stores what is overdue at that table, if anything is.
  void bring_up_to_date(const RoomPtr& room);
  // Ends the games whose flags have fallen, and shows `woken` each table that needs attention.
  void tick(const std::function<void(const RoomPtr&)>& woken);

 private:
  struct Case {
    Call call;
    RoomPtr room;
    request::Command command;
    int conflicts = 0;
    Room::Turn again;
  };

  void store_creation(const Call& call, const request::Create& create, int conflicts);
  // The code may be taken by this very request, sent before.
  void show_or_create_again(const Call& call, const request::Create& create, const TableCode& code, int conflicts);
  void give_back_new_room(Session& session);
  // Calls `then`, unless a bot would be playing on from a position of a live game that the asker has a part in.
  void unless_live(const Call& call, const Position& position, LiveGames::Reach reach, std::function<void()> then);
  void queue(const Case& pending);
  Room::Turn turn_for(Case pending);
  void judge(const Case& pending);
  void store(const Case& pending, Decision decision, const CommandContext& circumstances, const std::string& pass);
  void announce(const Case& pending, const Fact& fact, const std::optional<Refusal>& refusal, const std::string& pass);
  // What comes before any command: a fallen flag, someone's departure, or what the table's event has
  // decided.
  std::vector<Entry> overdue(const Room& room);
  [[nodiscard]] bool may_be_ahead_of_its_event(const Room& room) const;
  // Says whether there was any. If so, `then` gets the room's next turn, or the store's refusal.
  bool store_overdue(const RoomPtr& room, Room::Turn then);
  void show(const Call& call, const RoomPtr& room, bool subscribe);
  [[nodiscard]] std::optional<Refusal> unless_room_to_subscribe(const Call& call, const TableCode& code) const;
  bool may_open_room(Session& session, SharedBudget& shared) const;
  std::optional<Refusal> unless_within_budget(const Case& pending, const Fact& fact);
  void seat_in(Change& change, Person& person, bool capped) const;

  const Surroundings& world_;
  Storage& storage_;
  Rooms& rooms_;
  Finder& finder_;
  PeopleUpdater& updater_;
  LiveGames& live_games_;
  const Tokens& tokens_;
  SharedBudget new_rooms_{limits::new_rooms, world_};
  SharedBudget rematches_{limits::new_rooms, world_};
};

}  // namespace pitstone
