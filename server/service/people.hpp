// The people in memory: those connected, those seated at a loaded table, and those who left lately.
#pragma once

#include <deque>
#include <memory>
#include <unordered_map>
#include <vector>

#include "server/service/budget.hpp"
#include "server/store/store.hpp"

namespace pitstone {

class Session;

struct Person {
  PersonRow row;
  bool may_be_stored = false;  // Someone is written down only when they first take a seat or join an event.
  bool recent = false;
  bool merged_away = false;
  bool known_host = false;  // They have shown the owner's key, or have been found to have a desk.
  std::vector<Session*> sessions;
  std::vector<KeyId> devices;  // Those that are known to be theirs, and so can say hello without a read.
  Budget talk;
  Budget renames;
  Budget event_changes;
  Budget key_changes;
  Budget key_uses;
  Budget wrong_event_keys;

  [[nodiscard]] const PlayerId& id() const { return row.player; }
  [[nodiscard]] bool forgotten() const { return row.token_hash.empty(); }
  // If not, a request of theirs that was waiting must not be carried out.
  [[nodiscard]] bool may_act() const { return !forgotten() && !merged_away; }
};

class People {
 public:
  // Null if not in memory.
  [[nodiscard]] std::shared_ptr<Person> find(const PlayerId& player) const;
  [[nodiscard]] std::vector<std::shared_ptr<Person>> all() const;
  // Someone already in memory is returned as they are there, which is never older than a row read earlier.
  std::shared_ptr<Person> adopt(PersonRow row, bool stored);
  // Keeps them in memory for a while, although nothing else may.
  void keep_as_recent(const std::shared_ptr<Person>& person);

 private:
  using Index = std::unordered_map<PlayerId, std::weak_ptr<Person>>;

  // Shared with each person's deleter, which may run after this object has gone.
  std::shared_ptr<Index> index_ = std::make_shared<Index>();
  std::deque<std::shared_ptr<Person>> recent_;
};

}  // namespace pitstone
