// A real store that fails when a test says so.
#pragma once

#include <functional>

#include "server/store/store.hpp"

namespace pitstone::testing {

class FaultyStore final : public Store {
 public:
  // A commit that fails after storing is one whose sync reported an error and yet reached the disk.
  enum class Commits : std::uint8_t { succeed, fail, fail_after_storing };

  explicit FaultyStore(Store& real) : real_(real) {}

  StartupState resume(const std::string& key) override { return real_.resume(key); }
  std::vector<CommitStatus> commit(const Batch& batch) override;
  std::optional<StoredTable> load_table(const TableCode& code) override { return reader().load_table(code); }
  std::vector<PersonRow> find_people(const std::vector<PlayerId>& ids) override { return reader().find_people(ids); }
  std::vector<KeyRow> find_keys(const std::vector<KeyId>& ids) override { return reader().find_keys(ids); }
  std::vector<KeyRow> keys_of(const PlayerId& player) override { return reader().keys_of(player); }
  std::vector<PersonRow> name_copies_of(const PlayerId& player) override { return reader().name_copies_of(player); }
  std::vector<HeldRole> roles_of(const PlayerId& player) override { return reader().roles_of(player); }
  std::optional<Summary> summary_of(const TableCode& code) override { return reader().summary_of(code); }
  std::vector<message::TableItem> tables_of(const PlayerId& player) override { return reader().tables_of(player); }
  std::vector<message::TableItem> invitations_of(const PlayerId& player, Millis since) override {
    return reader().invitations_of(player, since);
  }
  message::Games games_of(const PlayerId& player, const TableCode& after) override {
    return reader().games_of(player, after);
  }
  std::vector<message::PastOpponent> opponents_of(const PlayerId& player) override {
    return reader().opponents_of(player);
  }
  std::vector<message::KeptTalk> talk_at(const TableCode& code) override { return reader().talk_at(code); }
  std::vector<SubscriptionRow> subscriptions_of(const std::vector<PlayerId>& ids) override {
    return reader().subscriptions_of(ids);
  }
  DueRooms due_rooms(Moment now) override;
  std::vector<EveningVersion> evenings_of(const EventCode& club) override { return reader().evenings_of(club); }
  std::vector<EventCode> clubs_of(const PlayerId& player) override { return reader().clubs_of(player); }
  std::optional<EventOutline> outline_of(const EventCode& code) override { return reader().outline_of(code); }
  std::optional<std::string> picture_of(const EventCode& code, const std::string& digest) override {
    return reader().picture_of(code, digest);
  }
  std::size_t picture_bytes() override { return reader().picture_bytes(); }
  std::vector<TableCode> tables_in_play(const PlayerId& player) override { return reader().tables_in_play(player); }
  Loading load_more_of(Event& event) override { return reader().load_more_of(event); }
  std::vector<message::EventItem> events_of(const PlayerId& player) override { return reader().events_of(player); }
  ErasedRooms erase_unused_events(Millis idle_before) override { return reader().erase_unused_events(idle_before); }
  ErasedRooms erase_unused_tables(Millis idle_before, int most_kept) override {
    return reader().erase_unused_tables(idle_before, most_kept);
  }
  ErasedRooms erase_expired(Millis idle_before) override { return reader().erase_expired(idle_before); }
  ErasedRooms erase(const std::string& code) override { return reader().erase(code); }

  Commits commits = Commits::succeed;
  bool reads_fail = false;
  int reads = 0;
  int batches = 0;
  std::vector<CommitStatus> last_statuses;  // Even if that commit then failed.
  std::function<void(const Change&)> on_stored;

 private:
  Store& reader();

  Store& real_;
};

}  // namespace pitstone::testing
