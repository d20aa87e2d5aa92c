#include "server/service/reception.hpp"

#include <algorithm>

#include "server/service/device_handler.hpp"
#include "server/service/secrets.hpp"

namespace pitstone {
namespace {

struct DeviceOwner {
  std::optional<PersonRow> row;  // None if the device has been signed out, or its person forgotten.
  bool stored = false;
};

DeviceOwner find_owner(Store& store, const Credential& shown) {
  const std::vector<KeyRow> keys = store.find_keys({shown.device});
  if (!keys.empty()) return {keys.front().ended ? std::nullopt : store.find_person(keys.front().player), true};
  const std::string hash = hash_of(shown.token);
  const auto row = store.find_person(shown.device);
  if (!row) return {PersonRow{shown.device, hash}};
  return {row->token_hash == hash ? row : std::nullopt, true};
}

bool is_signed_in(const Person& person, const KeyId& device) { return std::ranges::count(person.devices, device) > 0; }

}  // namespace

void Reception::hello(const Call& call, const request::Hello& hello) {
  if (call.person) return call.answer(Refusal{ErrorCode::bad_request, "This connection has already said hello."});
  if (!hello.link_key.empty()) call.session->link_key = std::make_unique<std::string>(hello.link_key);
  auto shown = hello.token ? tokens_.read(*hello.token) : std::nullopt;
  const bool by_cookie = !shown && call.session->cookie;
  if (by_cookie) shown = tokens_.read(*call.session->cookie);
  if (!shown) return greet_newcomer(call, hello);
  // Someone who has nothing to get back is better off as a newcomer than limited for good.
  const bool only_if_stored = by_cookie && shown->limited;
  if (const auto person = people_.find(shown->device);
      person && is_signed_in(*person, shown->device) && !only_if_stored) {
    return greet(call, hello, *shown, person);
  }

  storage_.run([shown](Store& store) { return find_owner(store, *shown); },
               [this, call, hello, shown, only_if_stored](const std::optional<DeviceOwner>& owner) {
                 // A new token here would cost them their seats.
                 if (!owner) return call.answer(store_unavailable());
                 if (only_if_stored && !owner->stored) return greet_newcomer(call, hello);
                 const auto person = owner->row ? people_.adopt(*owner->row, owner->stored) : nullptr;
                 if (!person || person->forgotten()) return greet_newcomer(call, hello);
                 if (!is_signed_in(*person, shown->device)) person->devices.push_back(shown->device);
                 greet(call, hello, *shown, person);
               });
}

void Reception::greet_newcomer(const Call& call, const request::Hello& hello) {
  const Credential fresh = tokens_.fresh();
  const auto person = people_.adopt({fresh.device, hash_of(fresh.token), hello.name.value_or("")}, false);
  person->devices.push_back(fresh.device);
  welcome(call, fresh, person);
}

void Reception::greet(const Call& call, const request::Hello& hello, const Credential& shown,
                      const std::shared_ptr<Person>& person) {
  // If the new name cannot be taken, they come in under the old one.
  store_name(call, person, hello.name && may_rename(*person, *hello.name) ? *hello.name : person->row.name,
             [this, call, hello, shown, person](bool /*stored*/) {
               if (is_signed_in(*person, shown.device)) return welcome(call, shown, person);
               // They were signed out, forgotten or merged while the name was being stored.
               this->hello(call, hello);
             });
}

void Reception::welcome(const Call& call, const Credential& shown, const std::shared_ptr<Person>& person) {
  if (world_.settings.limited() && person->sessions.size() >= limits::connections_per_person) {
    return call.answer(Refusal{ErrorCode::too_many, "You have too many pages open. Close some.", "connections"});
  }
  Session& session = *call.session;
  session.person = person;
  session.device = shown.device;
  session.limited = shown.limited;
  session.cookie.reset();
  if (session.link != nullptr) person->sessions.push_back(&session);
  call.answer(message::Welcome{.token = shown.for_client,
                               .player = {person->id(), person->row.name},
                               .build = world_.settings.build,
                               .share_url = signpost_.likeliest(),
                               .needs_event_key = !world_.settings.event_key.empty(),
                               .store = tokens_.store_id(),
                               .stored = person->may_be_stored,
                               .limited = shown.limited});
}

void Reception::store_name(const Call& call, const std::shared_ptr<Person>& person, const std::string& name,
                           std::function<void(bool)> done) {
  if (name == person->row.name) return done(true);
  const PersonRow row{person->id(), person->row.token_hash, name};
  const auto finish = [this, call, person, name, done = std::move(done)](std::optional<CommitStatus> verdict) {
    if (verdict) updater_.set_name(*person, name, call.session.get());
    if (!verdict) updater_.schedule_recheck();
    done(verdict.has_value());
  };
  if (person->may_be_stored) return storage_.commit({.renamed = row}, finish);
  storage_.peers().remark(notice_of_person(row));
  finish(CommitStatus::stored);
}

bool Reception::may_rename(Person& person, const std::string& name) const {
  return name == person.row.name || person.renames.take(limits::renames, world_);
}

void Reception::rename(const Call& call, const std::string& name) {
  if (!may_rename(*call.person, name)) {
    return call.answer(Refusal{ErrorCode::rate_limited, "You have changed your name a lot. Wait a moment.", "changes"});
  }
  store_name(call, call.person, name, [call, name](bool stored) {
    if (!stored) return call.answer(store_unavailable());
    call.answer(message::Renamed{name});
  });
}

struct Reception::Belongings {
  PersonErasure erasure;
  std::vector<message::TableItem> tables;
  bool beyond_seats = false;
};

void Reception::forget(const Call& call) {
  storage_.run(
      [player = call.person->id()](Store& store) {
        Belongings theirs{
            {player, {}, store.name_copies_of(player)}, store.tables_of(player), has_more_than_seats(store, player)};
        for (const KeyRow& key : store.keys_of(player)) {
          if (key.kind == KeyKind::device && key.id != player) theirs.erasure.merged.push_back(key.id);
        }
        return theirs;
      },
      [this, call](const std::optional<Belongings>& theirs) {
        if (!theirs) return call.answer(store_unavailable());
        if (call.session->limited && theirs->beyond_seats) return call.answer(limited_device());
        store_forgetting(call, *theirs);
      });
}

void Reception::store_forgetting(const Call& call, const Belongings& theirs) {
  // Their row may have been swept with their only table, and the empty one is what keeps the token from working.
  Change change{.new_people = {{.player = call.person->id()}}, .erasure = theirs.erasure};
  if (!call.person->may_be_stored && theirs.erasure.name_copies.empty()) {
    storage_.peers().remark(notice_of_person(change.new_people.front()));
    return finish_forgetting(call, theirs);
  }
  storage_.commit(std::move(change), [this, call, theirs](std::optional<CommitStatus> verdict) {
    if (verdict == CommitStatus::stored) return finish_forgetting(call, theirs);
    updater_.recheck_with_rooms_of(call.person->id());
    call.answer(store_unavailable());
  });
}

void Reception::finish_forgetting(const Call& call, const Belongings& theirs) {
  const auto& [player, merged, name_copies] = theirs.erasure;
  updater_.set_forgotten(player, call.session.get());
  for (const PlayerId& other : merged) updater_.set_forgotten(other, nullptr);
  for (const PersonRow& copy : name_copies) updater_.erase_name_copy(copy.player, copy.name);
  // A table closes its invitation when it is next woken.
  for (const message::TableItem& item : theirs.tables) {
    if (item.status == Status::waiting) rooms_.deadlines().set(item.table, Millis(0));
  }
  call.answer(message::TypeOnly::forgotten);
}

}  // namespace pitstone
