#include "server/service/reception.hpp"

#include "server/service/secrets.hpp"

namespace pitstone {

void Reception::hello(const Call& call, const request::Hello& hello) {
  if (call.person) return call.answer(Refusal{ErrorCode::bad_request, "This connection has already said hello."});
  const auto player = hello.token ? player_of(*hello.token, token_key_) : std::nullopt;
  if (!player) return greet_newcomer(call, hello);
  if (const auto person = people_.find(*player)) return greet(call, hello, person);

  storage_.run([player](Store& store) { return store.find_person(*player); },
               [this, call, hello, player](const std::optional<std::optional<PersonRow>>& read) {
                 // A new token here would cost them their seats.
                 if (!read) return call.answer(store_unavailable());
                 const PersonRow row = read->value_or(PersonRow{*player, hash_of(*hello.token)});
                 greet(call, hello, people_.adopt(row, read->has_value()));
               });
}

void Reception::greet_newcomer(const Call& call, const request::Hello& hello) {
  const std::string token = fresh_token(world_.random, token_key_);
  welcome(call, token, people_.adopt({*player_of(token, token_key_), hash_of(token), hello.name.value_or("")}, false));
}

void Reception::greet(const Call& call, const request::Hello& hello, const std::shared_ptr<Person>& person) {
  if (person->row.token_hash != hash_of(*hello.token)) return greet_newcomer(call, hello);
  // If the new name cannot be taken, they come in under the old one.
  store_name(call, person, hello.name && may_rename(*person, *hello.name) ? *hello.name : person->row.name,
             [this, call, hello, person](bool /*stored*/) {
               if (person->forgotten()) return greet_newcomer(call, hello);
               welcome(call, *hello.token, person);
             });
}

void Reception::welcome(const Call& call, const std::string& token, const std::shared_ptr<Person>& person) {
  if (world_.settings.limited() && person->sessions.size() >= limits::connections_per_person) {
    return call.answer(Refusal{ErrorCode::too_many, "You have too many pages open. Close some.", "connections"});
  }
  call.session->person = person;
  if (call.session->link != nullptr) person->sessions.push_back(call.session.get());
  call.answer(message::Welcome{token,
                               {person->id(), person->row.name},
                               world_.settings.build,
                               signpost_.likeliest(),
                               !world_.settings.event_key.empty()});
}

void Reception::store_row(const Person& person, PersonRow row, std::function<void(bool)> done) {
  if (!person.may_be_stored) {
    storage_.peers().remark(notice_of_update(row));
    return done(true);
  }
  Change change{.update = std::move(row)};
  // Their row may have been swept with their only table, and the empty one is what keeps the token from working.
  if (change.update->token_hash.empty()) change.arrivals.push_back(*change.update);
  storage_.commit(std::move(change),
                  [done = std::move(done)](std::optional<Verdict> verdict) { done(verdict.has_value()); });
}

void Reception::store_name(const Call& call, const std::shared_ptr<Person>& person, const std::string& name,
                           std::function<void(bool)> done) {
  if (name == person->row.name) return done(true);
  store_row(*person, {person->id(), person->row.token_hash, name},
            [this, call, person, name, done = std::move(done)](bool stored) {
              if (stored) set_name(*person, name, call.session.get());
              done(stored);
            });
}

void Reception::set_name(Person& person, const std::string& name, const Session* except) {
  if (person.forgotten()) return;
  person.row.name = name;
  const Frame frame = to_frame(encode(message::Renamed{name}));
  for (const Session* session : person.sessions) {
    if (session != except) session->send(frame);
  }
  rooms_.tell_tables_of(person);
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

void Reception::forget(const Call& call) {
  store_row(*call.person, {.player = call.person->id()}, [this, call](bool stored) {
    if (!stored) return call.answer(store_unavailable());
    set_forgotten(call.person->id(), call.session.get());
    call.session->person.reset();
    call.answer(message::Bare::forgotten);
  });
}

void Reception::set_forgotten(const PlayerId& player, const Session* except) {
  events_.forget_name(player);
  const auto person = people_.find(player);
  if (!person) return;
  person->row = {.player = player};
  for (Session* session : std::vector(person->sessions)) {
    see_out(*session);
    session->person.reset();
    if (session != except) session->send(to_frame(encode(message::Bare::forgotten)));
  }
  rooms_.tell_tables_of(*person);
}

void Reception::see_out(Session& session) {
  if (!session.person) return;
  rooms_.unsubscribe_from_all(session);
  events_.unfollow_all(session);
  std::erase(session.person->sessions, &session);
  people_.keep_as_recent(session.person);
}

}  // namespace pitstone
