// Finds the people who are in memory: those who are connected, those seated at a table in memory, and those who left
// recently. A person leaves memory when the last pointer to them goes.
#pragma once

#include <deque>
#include <memory>
#include <unordered_map>

#include "server/service/people/person.hpp"

namespace pitstone {

class PeopleCache {
 public:
  // Gives null if they are not in memory.
  [[nodiscard]] std::shared_ptr<Person> find(const PlayerId& player) const;
  [[nodiscard]] std::vector<std::shared_ptr<Person>> all() const;
  // If they are in memory already, the row is ignored, because memory is never older than a row that was read earlier.
  std::shared_ptr<Person> find_or_add(PersonRow row, bool stored);
  // Keeps someone who has disconnected for a while, so that coming back needs no read and resets no rate limit.
  void keep_as_recent(const std::shared_ptr<Person>& person);

 private:
  using Index = std::unordered_map<PlayerId, std::weak_ptr<Person>>;

  // Each person's deleter shares the index, since it may run after this cache has been destroyed.
  std::shared_ptr<Index> index_ = std::make_shared<Index>();
  std::deque<std::shared_ptr<Person>> recent_;
};

}  // namespace pitstone
