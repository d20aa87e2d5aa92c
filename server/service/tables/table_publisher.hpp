// The last step of every change to a table, after it has been stored: answers the request that made it, and tells the
// table's followers. Changes from requests, bots, clocks, events and other nodes all end in publish().
#pragma once

#include "server/service/notify/notifier.hpp"
#include "server/service/tables/table_presence.hpp"

namespace pitstone {

// What a stored change did to a table.
struct TableEffects {
  enum class Kind : std::uint8_t {
    move,       // Followers are sent `sown`.
    seat_pass,  // It is a secret, and followers are sent nothing.
    other,      // Followers are sent a snapshot.
  };

  // `before` is null for a new table. With no entries, the kind is `other`.
  TableEffects(const Table* before, const Table& after, std::span<const Entry> entries);

  Kind kind = Kind::other;
  bool game_finished;
  bool turn_passed;  // The first turn of a game counts, and an extra turn does not.
  PerSeat<std::optional<NewsKind>> news;
  // Every node that has the table in memory publishes the change, but this is true only on the node that stored it.
  bool stored_here = true;
};

// The request that made a change, and what its answer needs.
struct TableReply {
  RequestContext context;
  bool start_following = false;    // The connection follows the table from now on.
  std::optional<Refusal> refusal;  // A move that comes too late is refused, and yet ends the game.
  std::optional<message::SeatPass> pass;
};

class TablePublisher {
 public:
  TablePublisher(Runtime& runtime, TablePresence& presence, Notifier& notifier)
      : runtime_(runtime), presence_(presence), notifier_(notifier) {}

  // The room already holds the changed table. `reply` is null if no request on this node made the change.
  void publish(const TableRoomPtr& room, const TableEffects& effects, const TableReply* reply = nullptr);
  void answer_with_snapshot(const RequestContext& context, const TableRoomPtr& room, bool start_following);

 private:
  void send_move(const TableRoom& room, const TableReply* reply);
  void send_other_change(const TableRoomPtr& room, const TableReply* reply);
  // Whatever must happen only once for a change, however many nodes publish it, belongs here.
  void on_stored_here(const TableRoom& room, const TableEffects& effects, const TableReply* reply);

  Runtime& runtime_;
  TablePresence& presence_;
  Notifier& notifier_;
};

}  // namespace pitstone
