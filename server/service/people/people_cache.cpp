#include "server/service/people/people_cache.hpp"

namespace pitstone {

std::shared_ptr<Person> PeopleCache::find(const PlayerId& player) const {
  const auto found = index_->find(player);
  return found == index_->end() ? nullptr : found->second.lock();
}

std::vector<std::shared_ptr<Person>> PeopleCache::all() const {
  std::vector<std::shared_ptr<Person>> people;
  for (const auto& [player, person] : *index_) people.push_back(person.lock());
  return people;
}

std::shared_ptr<Person> PeopleCache::find_or_add(PersonRow row, bool stored) {
  if (auto known = find(row.player)) return known;
  std::shared_ptr<Person> person(new Person{.row = std::move(row), .may_be_stored = stored},
                                 [index = index_](const Person* gone) {
                                   index->erase(gone->id());
                                   delete gone;
                                 });
  (*index_)[person->id()] = person;
  return person;
}

void PeopleCache::keep_as_recent(const std::shared_ptr<Person>& person) {
  if (person->kept_as_recent) return;
  person->kept_as_recent = true;
  recent_.push_back(person);
  if (recent_.size() > limits::recent_people) {
    recent_.front()->kept_as_recent = false;
    recent_.pop_front();
  }
}

}  // namespace pitstone
