#include "server/service/events/event_creator.hpp"

#include <algorithm>

#include "server/service/runtime/random_codes.hpp"

namespace pitstone {

void EventCreator::create(const RequestContext& context, const request::CreateEvent& create) {
  if (const auto refusal = context.session->check_can_follow_event()) return context.answer(*refusal);
  when_allowed(context, create.key, [this, context, create] { commit(context, create, 0); });
}

void EventCreator::when_allowed(const RequestContext& context, const std::string& key,
                                const std::function<void()>& then) {
  if (runtime_.settings.event_key.empty()) return check_rate_limits(context, then);
  if (context.person->known_host || wrong_keys_.can_take(context.session->address)) {
    return check_event_key(context, key, then);
  }
  // Too many wrong keys have been tried, but other people's guesses must not shut out someone who has hosted before.
  context.read_store([player = context.person->id()](Store& store) { return store.roles_of(player); },
                     [this, context, key, then](const std::vector<HeldRole>& roles) {
                       context.person->known_host = std::ranges::count(roles, Role::host, &HeldRole::role) > 0;
                       if (!context.person->known_host) return context.answer(slow_down("new_events"));
                       check_event_key(context, key, then);
                     });
}

void EventCreator::check_event_key(const RequestContext& context, const std::string& key,
                                   const std::function<void()>& then) {
  Person& person = *context.person;
  if (!person.wrong_event_keys.can_take(limits::wrong_event_keys_per_host, runtime_)) {
    return context.answer(slow_down("new_events"));
  }
  // The hashes are compared, so that the time taken says nothing about the key.
  if (hash_of(key) == hash_of(runtime_.settings.event_key)) {
    person.known_host = true;
    return check_rate_limits(context, then);
  }
  person.wrong_event_keys.take(limits::wrong_event_keys_per_host, runtime_);
  wrong_keys_.take(context.session->address);
  context.answer(Refusal{ErrorCode::not_allowed, "Hosting here needs the key from the server's owner.", "event_key"});
}

void EventCreator::check_rate_limits(const RequestContext& context, const std::function<void()>& then) {
  Session& session = *context.session;
  if (!new_events_.take_with(session.address, session.new_events, limits::new_events_per_connection)) {
    return context.answer(slow_down("new_events"));
  }
  then();
}

// A client that lost our answer sends the request again with the same `once`. The code and the host's secret are worked
// out from that value, so the repeat finds the first event and makes no second one.
void EventCreator::commit(const RequestContext& context, const request::CreateEvent& create, int conflicts) {
  RepeatableRandom repeatable =
      tokens_.random_for("event " + std::to_string(conflicts), context.person->id(), create.once);
  Random& random = create.once.empty() ? runtime_.random : repeatable;
  const std::string secret = fresh_secret(random);
  const EventEntry opened{runtime_.now(), event_fact::Opened{create.settings, hash_of(secret)}};
  Event event{.code = fresh_code(random, event_code_length)};
  pitstone::apply(event, opened);

  const auto handle_taken_code = [this, context, create, secret, conflicts](const FoundEvent& found) {
    if (!found.room) return context.answer(store_unavailable());
    if (!found.room->event().accepts_host_secret(hash_of(secret))) return commit(context, create, conflicts + 1);
    publisher_.answer_with_view(context, found.room, EventPage::desk, secret);
  };
  runtime_.commit_batcher.add({.events = {append_for(event, {opened})}}, [=, this](std::optional<CommitStatus> status) {
    if (status == CommitStatus::stored) {
      return publisher_.answer_with_view(context, events_.put(event), EventPage::desk, secret);
    }
    if (status != CommitStatus::conflict || conflicts >= limits::conflicts) return context.answer(store_unavailable());
    if (create.once.empty()) return commit(context, create, conflicts + 1);
    events_.load(event.code, handle_taken_code);
  });
}

}  // namespace pitstone
