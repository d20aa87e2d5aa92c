// Where journals and people are kept. Calls block, so the service makes them on its storage thread, one at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "server/event/event.hpp"
#include "server/table/entries.hpp"
#include "server/table/views.hpp"

namespace pitstone {

// Its text is a sentence for the server's owner.
struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct PersonRow {
  PlayerId player;
  std::string token_hash;  // Empty once they have asked to be forgotten.
  std::string name;
};

// A person who has only ever had one device has no such rows, and their token is checked against `token_hash`.
struct KeyRow {
  KeyId id;
  PlayerId player;
  KeyKind kind{};
  std::string label;
  Millis added{};      // Wall time. 0 for the device on which the person began.
  bool ended = false;  // A device that was signed out keeps its row, so that its token cannot begin a new person.
  KeyId approved;      // For a link, the device that may use it.
};

// It is a conflict unless `shown` is still a key of `player`, so a device that has just been signed out can do nothing.
struct KeyChange {
  PlayerId player;
  KeyId shown;
  std::vector<KeyId> deleted;
  std::vector<KeyRow> written;  // Of a row that is there already, only `ended` and `approved` change.
  // Someone whose keys, tables, events and desks all become those of `player`.
  std::optional<PlayerId> merged;
};

// The store finds all of these for itself. They are listed for the other nodes, who have them in memory.
struct PersonErasure {
  PlayerId player;
  std::vector<PlayerId> merged;        // Those who were merged into them.
  std::vector<PersonRow> name_copies;  // Those who took their name with a seat.
};

struct TableAppend {
  std::int64_t expected_seq{};  // 0 for a new room.
  std::vector<Entry> entries;
  Summary summary;
  bool is_ordinary_move = false;  // One move, after which seats, status and whether a clock runs are as before.
  std::optional<Roles> roles;     // All of them, if they have changed.
};

struct GuestRow {
  GuestNumber guest{};
  PlayerId player;
  std::string name;
};

struct EventAppend {
  EventCode code;
  std::int64_t expected_seq{};  // 0 for a new event.
  std::vector<EventEntry> entries;
  std::vector<GuestRow> guests;  // Those that are new or changed.
  std::string title;
  bool unused{};  // Nobody has met yet: it may be deleted in time.
  bool ended{};
  std::optional<Roles> roles;  // All of them, if they have changed.
};

// `after` is the event with those entries applied.
inline EventAppend append_for(const Event& after, std::vector<EventEntry> entries) {
  const std::int64_t expected_seq = after.seq - std::ssize(entries);
  return {.code = after.code,
          .expected_seq = expected_seq,
          .entries = std::move(entries),
          .title = after.settings.title,
          .unused = after.meetings.empty(),
          .ended = after.phase == Phase::ended};
}

// What one command stores: all of it or none.
struct Change {
  std::vector<TableAppend> appends;
  std::vector<PersonRow> new_people;  // Added unless already there. It is a conflict if one has been merged away.
  std::optional<PersonRow> renamed;   // A new name. It never brings back someone forgotten.
  std::optional<PlayerId> name_from;  // With `update`, the person whose name it is a copy of.
  std::optional<PersonErasure> erasure;
  std::optional<KeyChange> keys;
  std::optional<PlayerId> takes_seat;  // Refuses the change if they have too many unfinished tables.
  std::optional<EventAppend> event;
  std::optional<EventCode> erased_event;  // With its tables, and its guests who have no other room.
  std::int64_t erased_at_seq{};           // It is a conflict if the event has moved on.
};

enum class CommitStatus : std::uint8_t {
  stored,
  conflict,
  too_many_tables,
  opponents,  // The two people of a merge are both at a table or an event that has not ended.
};

struct Batch {
  std::vector<Change> changes;
  Moment now;
  bool require_free_space = false;  // Fail unless there is room for a good many more moves.
};

struct StoredTable {
  std::vector<Entry> entries;
  std::vector<PersonRow> people;  // Those seated now.
};

// A row of the index of roles, with what a list needs to know of its table or event.
struct HeldRole {
  Role role{};
  std::string code;
  std::optional<std::string> title;  // None for a table.
  bool ended{};
  Millis changed{};
};

struct StartupState {
  std::string token_key;
  Moment last_commit;
  std::vector<std::pair<TableCode, Millis>> deadlines;
};

struct ErasedRooms {
  std::vector<TableCode> tables;
  std::vector<EventCode> events;  // Their tables have gone too.
  bool more = false;
};

struct OwnerChanges {
  ErasedRooms erased;
  std::optional<EventCode> changed_event;
};

// Every call may throw StoreError, and those that load also BrokenJournal.
class Store {
 public:
  virtual ~Store() = default;

  // A new store keeps `fresh_token_key` for good.
  virtual StartupState resume(const std::string& fresh_token_key) = 0;
  // Durable on return, with a verdict for each change. After a throw, the batch is stored whole or not at all.
  virtual std::vector<CommitStatus> commit(const Batch& batch) = 0;

  virtual std::optional<StoredTable> load_table(const TableCode& code) = 0;
  // Each gives those that are stored.
  virtual std::vector<PersonRow> find_people(const std::vector<PlayerId>& players) = 0;
  virtual std::vector<KeyRow> find_keys(const std::vector<KeyId>& ids) = 0;
  // Oldest first, with those that have ended.
  virtual std::vector<KeyRow> keys_of(const PlayerId& player) = 0;
  // Those who took that person's name with a seat, directly or not, and have not changed it.
  virtual std::vector<PersonRow> name_copies_of(const PlayerId& player) = 0;
  // Latest change first, and without Role::earlier.
  virtual std::vector<HeldRole> roles_of(const PlayerId& player) = 0;
  // Without names.
  virtual std::optional<Summary> summary_of(const TableCode& code) = 0;
  // Without the tables of events.
  virtual std::vector<message::TableItem> tables_of(const PlayerId& player) = 0;
  // Where they are playing another person, or a bot at an event.
  virtual std::vector<TableCode> tables_in_play(const PlayerId& player) = 0;
  virtual std::optional<Event> load_event(const EventCode& code) = 0;
  virtual std::vector<message::EventItem> events_of(const PlayerId& player) = 0;

  // Deletes some unused tables, idle since before that wall time or beyond the newest `most_kept`, and the people
  // who have no other room, role or key.
  virtual ErasedRooms erase_unused_tables(Millis idle_before, int most_kept) = 0;
  // The same for unused events.
  virtual std::vector<EventCode> erase_unused_events(Millis idle_before) = 0;
  // The same for any table or event, used or not. Call it until there is no `more`.
  virtual ErasedRooms erase_expired(Millis idle_before) = 0;
  // The same for the event with that code, or the table if it is not an event's.
  virtual ErasedRooms erase(const std::string& code) = 0;

  std::optional<PersonRow> find_person(const PlayerId& player) {
    std::vector<PersonRow> found = find_people({player});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
  }
};

}  // namespace pitstone
