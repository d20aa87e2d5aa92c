// The store in a SQLite database, for a single server. Its methods are in sqlite_store.cpp (commits and tables),
// events.cpp, people.cpp, contacts.cpp and erasing.cpp.
#pragma once

#include <functional>

#include "server/store/sqlite/database.hpp"
#include "server/store/sqlite/recent_moves.hpp"
#include "server/store/store.hpp"

namespace pitstone {

class SqliteStore final : public Store {
 public:
  // The database must be in the latest format, and outlive the store.
  explicit SqliteStore(sqlite::Database& database) : db_(database) {}

  StartupState resume(const std::string& fresh_token_key) override;
  std::vector<CommitStatus> commit(const Batch& batch) override;
  std::optional<StoredTable> load_table(const TableCode& code) override;
  std::vector<PersonRow> find_people(const std::vector<PlayerId>& players) override;
  std::vector<KeyRow> find_keys(const std::vector<KeyId>& ids) override;
  std::vector<KeyRow> keys_of(const PlayerId& player) override;
  std::vector<PersonRow> name_copies_of(const PlayerId& player) override;
  std::vector<HeldRole> roles_of(const PlayerId& player) override;
  std::optional<Summary> summary_of(const TableCode& code) override;
  std::vector<message::TableItem> tables_of(const PlayerId& player) override;
  std::vector<message::TableItem> invitations_of(const PlayerId& player, Millis since) override;
  message::Games games_of(const PlayerId& player, const TableCode& after) override;
  std::vector<message::PastOpponent> opponents_of(const PlayerId& player) override;
  std::vector<message::KeptTalk> talk_at(const TableCode& code) override;
  std::vector<SubscriptionRow> subscriptions_of(const std::vector<PlayerId>& players) override;
  DueRooms due_rooms(Moment now) override;
  std::vector<TableCode> tables_in_play(const PlayerId& player) override;
  Loading load_more_of(Event& event) override;
  std::vector<message::EventItem> events_of(const PlayerId& player) override;
  std::vector<EveningVersion> evenings_of(const EventCode& club) override;
  std::vector<EventCode> clubs_of(const PlayerId& player) override;
  std::optional<EventOutline> outline_of(const EventCode& code) override;
  std::optional<std::string> picture_of(const EventCode& code, const std::string& digest) override;
  std::size_t picture_bytes() override;
  ErasedRooms erase_unused_tables(Millis idle_before, int most_kept) override;
  ErasedRooms erase_unused_events(Millis idle_before) override;
  ErasedRooms erase_expired(Millis idle_before) override;
  ErasedRooms erase(const std::string& code) override;

 private:
  RecentMoves& recent();
  void transaction(const std::function<void()>& work);
  CommitStatus store(const Change& change, Moment now);
  void append(const TableAppend& append, std::int64_t room, Millis wall);
  void append(const EventAppend& append, Millis wall);
  CommitStatus check_people(const Change& change);
  void write_people(const Change& change, Moment now);
  void forget(const PersonErasure& erasure);
  void merge(const PlayerId& from, const PlayerId& into, Moment now);
  bool is_blocked(const Contact& contact);
  void write_contact_change(const ContactChange& change);
  void forget_contacts(const PlayerId& player);
  void merge_contacts(const PlayerId& from, const PlayerId& into);
  void write_roles(const std::string& code, const Roles& roles);
  void erase_unreferenced_people(const std::vector<PlayerId>& players);
  void begin_erasing_event(const EventCode& code);
  bool continue_erasing_events();
  bool changed_since(const TableCode& code, Millis in_summary, Millis time);
  std::vector<EventCode> one_event_idle_since(Millis time);
  void erase_table(const TableCode& code);
  ErasedRooms erase_all(ErasedRooms rooms);
  void truncate_log();

  sqlite::Database& db_;
  std::optional<RecentMoves> recent_;
  std::int64_t expired_up_to_ = 0;      // The id of the last table that erase_expired() looked at.
  bool log_holds_erased_names_ = true;  // At start-up we must assume that it does.
};

}  // namespace pitstone
