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

struct Append {
  std::int64_t expected_seq{};  // 0 for a new room.
  std::vector<Entry> entries;
  Summary summary;
  bool only_progress = false;  // One move, after which seats, status and whether a clock runs are as before.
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
};

// What one command stores: all of it or none.
struct Change {
  std::vector<Append> appends;
  std::vector<PersonRow> arrivals;     // Added unless already there.
  std::optional<PersonRow> update;     // Never brings back someone forgotten.
  std::optional<PlayerId> takes_seat;  // Refuses the change if they have too many unfinished tables.
  std::optional<EventAppend> event;
  std::optional<EventCode> erased_event;  // With its tables, and its guests who have no other room.
  std::int64_t erased_at_seq{};           // It is a conflict if the event has moved on.
};

enum class Verdict : std::uint8_t { stored, conflict, too_many_tables };

struct Batch {
  std::vector<Change> changes;
  Moment now;
  bool prove_room = false;  // Fail unless there is room for a good many more moves.
};

struct StoredRoom {
  std::vector<Entry> entries;
  std::vector<PersonRow> people;  // Those seated now.
};

struct Resumption {
  std::string token_key;
  Moment last_commit;
  std::vector<std::pair<TableCode, Millis>> deadlines;
};

struct Swept {
  std::vector<TableCode> tables;
  std::vector<EventCode> events;  // Their tables have gone too.
  bool more = false;
};

// Every call may throw StoreError, and those that load also BrokenJournal.
class Store {
 public:
  virtual ~Store() = default;

  // A new store keeps `fresh_token_key` for good.
  virtual Resumption resume(const std::string& fresh_token_key) = 0;
  // Durable on return, with a verdict for each change. After a throw, the batch is stored whole or not at all.
  virtual std::vector<Verdict> commit(const Batch& batch) = 0;

  virtual std::optional<StoredRoom> load_room(const TableCode& code) = 0;
  virtual std::optional<PersonRow> find_person(const PlayerId& player) = 0;
  // Without names.
  virtual std::optional<Summary> summary_of(const TableCode& code) = 0;
  // Without the tables of events.
  virtual std::vector<message::TableItem> tables_of(const PlayerId& player) = 0;
  virtual std::optional<Event> load_event(const EventCode& code) = 0;
  virtual std::vector<message::EventItem> events_of(const PlayerId& player) = 0;

  // Deletes some unused tables, idle since before that wall time or beyond the newest `most_kept`, and the people
  // who have no other.
  virtual Swept sweep(Millis idle_before, int most_kept) = 0;
  // The same for unused events.
  virtual std::vector<EventCode> sweep_events(Millis idle_before) = 0;
  // The same for any table or event, used or not. Call it until there is no `more`.
  virtual Swept expire(Millis idle_before) = 0;
  // The same for the event with that code, or the table if it is not an event's.
  virtual Swept erase(const std::string& code) = 0;
};

}  // namespace pitstone
