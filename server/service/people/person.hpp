// A person in memory. All of their connections, on all their devices, share this one object.
#pragma once

#include <vector>

#include "server/service/runtime/token_bucket.hpp"
#include "server/store/store.hpp"

namespace pitstone {

class Session;

struct Person {
  PersonRow row;
  // A person is stored only when they first take a seat, join an event or make a key. This is set before that commit,
  // so if it is false, the store certainly has nothing of theirs.
  bool may_be_stored = false;
  bool kept_as_recent = false;  // See PeopleCache::keep_as_recent().
  bool merged_away = false;     // Their device has been added to another person, who now has all that was theirs.
  bool known_host = false;      // They have shown the owner's event key, or have been found to have a desk.
  std::vector<Session*> sessions;
  std::vector<KeyId> devices;  // These are known to be theirs, and so can say hello without a read of the store.

  TokenBucket talk;
  TokenBucket invitations;
  TokenBucket history_reads;
  TokenBucket renames;
  TokenBucket event_changes;
  TokenBucket key_changes;
  TokenBucket key_uses;
  TokenBucket wrong_event_keys;

  [[nodiscard]] const PlayerId& id() const { return row.player; }
  [[nodiscard]] bool forgotten() const { return row.token_hash.empty(); }
  // A request of theirs that has been waiting must check this before it changes anything.
  [[nodiscard]] bool may_act() const { return !forgotten() && !merged_away; }

  // Makes the change store this person too, unless the store has them already.
  void store_with(Change& change) {
    may_be_stored = true;
    change.new_people.push_back(row);
  }
};

}  // namespace pitstone
