#include "server/service/usher.hpp"

#include <algorithm>

#include "server/service/secrets.hpp"

namespace pitstone {
namespace {

Refusal too_many_subscriptions() {
  return {ErrorCode::too_many, "This connection follows too many events. Leave one first.", "subscriptions"};
}

Refusal slow_down(const char* reason) {
  return {ErrorCode::rate_limited, "That is a lot at once. Try again in a moment.", reason};
}

bool follows_too_many(const Session& session, const Surroundings& world) {
  return world.settings.limited() && session.events.size() >= limits::followed_events;
}

}  // namespace

void Usher::create(const Call& call, const request::CreateEvent& create) {
  if (follows_too_many(*call.session, world_)) return call.answer(too_many_subscriptions());
  if (world_.settings.event_key.empty()) return create_within_budget(call, create);
  if (call.person->known_host || wrong_keys_.has_room(call.session->address)) return check_key(call, create);
  // Others' guesses must not shut out someone who has hosted here before.
  storage_.run([player = call.person->id()](Store& store) { return store.roles_of(player); },
               [this, call, create](const std::optional<std::vector<HeldRole>>& roles) {
                 if (!roles) return call.answer(store_unavailable());
                 call.person->known_host = std::ranges::count(*roles, Role::host, &HeldRole::role) > 0;
                 call.person->known_host ? check_key(call, create) : call.answer(slow_down("new_events"));
               });
}

void Usher::check_key(const Call& call, const request::CreateEvent& create) {
  Person& person = *call.person;
  if (!person.wrong_event_keys.has_room(limits::wrong_event_keys_per_host, world_)) {
    return call.answer(slow_down("new_events"));
  }
  // Hashes, so that the time taken says nothing about the key.
  if (hash_of(create.key) == hash_of(world_.settings.event_key)) {
    person.known_host = true;
    return create_within_budget(call, create);
  }
  person.wrong_event_keys.take(limits::wrong_event_keys_per_host, world_);
  wrong_keys_.take(call.session->address);
  call.answer(Refusal{ErrorCode::not_allowed, "Hosting here needs the key from the server's owner.", "event_key"});
}

void Usher::create_within_budget(const Call& call, const request::CreateEvent& create) {
  Session& session = *call.session;
  if (!new_events_.has_room(session.address) || !session.new_events.take(limits::new_events_per_connection, world_)) {
    return call.answer(slow_down("new_events"));
  }
  new_events_.take(session.address);
  store_creation(call, create, 0);
}

// With `once`, the code and the secret are worked out from the request, so that a repeat finds its event already there.
void Usher::store_creation(const Call& call, const request::CreateEvent& create, int conflicts) {
  RepeatableRandom repeatable =
      tokens_.random_for("event " + std::to_string(conflicts), call.person->id(), create.once);
  Random& random = create.once.empty() ? world_.random : repeatable;
  const std::string secret = fresh_secret(random);
  const EventEntry opened{storage_.now(), event_fact::Opened{create.settings, hash_of(secret)}};
  Event event{.code = fresh_code(random, event_code_length)};
  pitstone::apply(event, opened);
  const auto show_or_create_again = [this, call, create, secret, conflicts](const EventRooms::Found& found) {
    const auto* room = std::get_if<EventRoomPtr>(&found);
    if (room == nullptr) return call.answer(store_unavailable());
    if (!(*room)->event().accepts_host_secret(hash_of(secret))) return store_creation(call, create, conflicts + 1);
    herald_.show(call, *room, EventRoom::View::desk, secret);
  };
  storage_.commit({.event = append_for(event, {opened})}, [this, call, create, event, secret, conflicts,
                                                           show_or_create_again](std::optional<CommitStatus> verdict) {
    if (verdict == CommitStatus::stored)
      return herald_.show(call, events_.install(event), EventRoom::View::desk, secret);
    if (verdict != CommitStatus::conflict || conflicts >= limits::conflicts) return call.answer(store_unavailable());
    create.once.empty() ? store_creation(call, create, conflicts + 1) : events_.load(event.code, show_or_create_again);
  });
}

void Usher::ask(const Call& call, const request::AtEvent& asked) {
  finder_.find_event(
      call, asked, [this, errand = EventRoom::Errand{call, asked.command}](const EventRooms::Found& found) {
        if (const auto* refusal = std::get_if<Refusal>(&found)) return errand.call.answer(*refusal);
        const auto& room = std::get<EventRoomPtr>(found);
        if (const MaybeRefusal refusal = unless_admitted(errand, *room)) return errand.call.answer(*refusal);
        if (const auto* open = std::get_if<request::OpenEvent>(&errand.command); open != nullptr && open->test) {
          room->count_test();
          std::string notice;
          add_notice(notice, Notice::Kind::tested, room->event().code);
          storage_.peers().remark(notice);
        }
        const auto* host = std::get_if<request::AsHost>(&errand.command);
        const bool unproved = host != nullptr && !is_host(room->event(), asker_of(errand.call, *host));
        if (unproved || needs_rereading(errand, *room) ||
            !is_read_only(room->event(), errand.command, errand.call.person->id())) {
          return steward_.queue(errand, room);
        }
        // Reading takes no turn, so it goes on while the disk is slow or full.
        herald_.answer(errand, room, {});
      });
}

// Another node may have shown them more, or have been given a new secret.
bool Usher::needs_rereading(const EventRoom::Errand& errand, const EventRoom& room) const {
  const bool following = errand.call.session->following(room.event().code) != nullptr;
  return storage_.peers().possible() && room.doubtful && (!following || is<request::AsHost>(errand.command));
}

MaybeRefusal Usher::unless_admitted(const EventRoom::Errand& errand, const EventRoom& room) const {
  Session& session = *errand.call.session;
  Person& person = *errand.call.person;
  const bool following = session.following(room.event().code) != nullptr;
  if (!following && follows_too_many(session, world_)) return too_many_subscriptions();
  if (needs_rereading(errand, room) && !storage_.healthy()) return store_unavailable();

  if (const auto* host = std::get_if<request::AsHost>(&errand.command)) {
    // The secret may be one that the owner has just added, so the event is read again before anyone is refused.
    MaybeRefusal refusal = check_host(room.event(), host->action, asker_of(errand.call, *host));
    if (refusal && !room.doubtful) return refusal;
    if (is<request::host::Export>(host->action) && !session.exports.take(limits::exports, world_)) {
      return slow_down("exports");
    }
    return std::nullopt;
  }
  if (is<request::OpenEvent, request::WatchEvent>(errand.command)) {
    if (following || room.event().guest_of(person.id()) != nullptr || !room.has_all_its_watchers()) return std::nullopt;
    return Refusal{ErrorCode::too_many, "This event has all the watchers it can take.", "watchers"};
  }
  if (room.errands.size() >= limits::queued_event_commands) return slow_down("messages");
  if (!person.event_changes.take(limits::guest_change_rate, world_)) return slow_down("changes");
  return std::nullopt;
}

void Usher::leave(const Call& call, const EventCode& code) {
  if (const EventRoomPtr room = call.session->following(code)) room->unfollow(*call.session, storage_.now().play);
  call.answer(message::TypeOnly::ok);
}

}  // namespace pitstone
