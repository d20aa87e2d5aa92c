#include "server/service/device_handler.hpp"

#include <algorithm>

#include "server/service/secrets.hpp"

namespace pitstone {
namespace {

Refusal bad_key() { return {ErrorCode::bad_pass, "That link is wrong, or has been used or replaced, or has expired."}; }

Refusal too_many_key_changes() {
  return {ErrorCode::rate_limited, "That is a lot of changes to your devices. Wait a moment.", "changes"};
}

bool is_live_device(const KeyRow& key) { return key.kind == KeyKind::device && !key.ended; }

std::vector<KeyId> ids_of(KeyKind kind, const std::vector<KeyRow>& keys) {
  std::vector<KeyId> ids;
  for (const KeyRow& key : keys) {
    if (key.kind == kind) ids.push_back(key.id);
  }
  return ids;
}

// A person's first device has no row until they have another key.
KeyRow row_of_own_device(const Call& call, const std::string& label) {
  return {.id = call.session->device, .player = call.person->id(), .kind = KeyKind::device, .label = label};
}

Change change_of_keys(const Call& call, std::vector<KeyId> deleted, std::vector<KeyRow> written) {
  return {.new_people = {call.person->row},
          .keys = KeyChange{call.person->id(), call.session->device, std::move(deleted), std::move(written)}};
}

}  // namespace

bool has_more_than_seats(Store& store, const PlayerId& player) {
  const auto is_another_key = [&](const KeyRow& key) { return key.id != player && !key.ended; };
  return std::ranges::any_of(store.keys_of(player), is_another_key) ||
         std::ranges::count(store.roles_of(player), Role::host, &HeldRole::role) > 0;
}

void DeviceHandler::serve(const Call& call, const request::DeviceRequest& asked) {
  Session& session = *call.session;
  const auto* sign_out = std::get_if<request::SignOut>(&asked);
  const bool leaves = sign_out != nullptr && sign_out->device.value_or(session.device) == session.device;
  // These two only end the connection's session. A limited cookie may have reached a stranger, who must not end the
  // device's real token, and an unstored person has no seats to protect.
  if (leaves && (session.limited || !call.person->may_be_stored)) {
    updater_.detach(session);
    return call.answer(message::TypeOnly::signed_out);
  }
  if (session.limited && !is<request::UseKey>(asked)) return call.answer(limited_device());

  storage_.run([player = call.person->id()](Store& store) { return store.keys_of(player); },
               [this, call, asked](const std::optional<Keys>& keys) {
                 if (!keys) return call.answer(store_unavailable());
                 std::visit([&, this](const auto& request) { this->handle(call, request, *keys); }, asked);
               });
}

void DeviceHandler::handle(const Call& call, const request::ListDevices& /*list*/, const Keys& keys) {
  message::Devices list;
  for (const KeyRow& key : keys.empty() ? Keys{row_of_own_device(call, {})} : keys) {
    if (key.ended || key.kind == KeyKind::link) continue;
    list.devices.push_back({key.id, key.kind, key.label,
                            key.added > Millis(0) ? std::optional(key.added) : std::nullopt,
                            key.id == call.session->device});
  }
  call.answer(list);
}

void DeviceHandler::handle(const Call& call, const request::MakeDeviceLink& make, const Keys& keys) {
  make_key(call, KeyKind::link, make.label, keys);
}

void DeviceHandler::handle(const Call& call, const request::MakeRecoveryKey& make, const Keys& keys) {
  make_key(call, KeyKind::recovery, make.label, keys);
}

// The new key replaces any earlier key of its kind.
void DeviceHandler::make_key(const Call& call, KeyKind kind, const std::string& label, const Keys& keys) {
  if (!call.person->may_be_stored && !newly_stored_.take(call.session->address)) {
    return call.answer(too_many_key_changes());
  }
  const std::string secret = fresh_secret(world_.random);
  const KeyRow key{.id = hash_of(secret), .player = call.person->id(), .kind = kind, .added = world_.clock.wall()};
  call.person->may_be_stored = true;
  store(call, change_of_keys(call, ids_of(kind, keys), {row_of_own_device(call, label), key}), [call, kind, secret] {
    call.answer(
        message::Key{kind, secret, kind == KeyKind::link ? std::optional(limits::pass_lifetime) : std::nullopt});
  });
}

void DeviceHandler::handle(const Call& call, const request::ApproveDevice& approve, const Keys& keys) {
  const auto link = std::ranges::find(keys, KeyKind::link, &KeyRow::kind);
  if (link == keys.end() || world_.clock.wall() >= link->added + limits::pass_lifetime) return call.answer(bad_key());
  KeyRow approved = *link;
  approved.approved = approve.device;
  Change change = change_of_keys(call, {}, {approved});
  // If the link is used or deleted meanwhile, this must not bring it back.
  change.keys->shown = link->id;
  store(call, std::move(change), [call] { call.answer(message::TypeOnly::ok); });
}

// Any unused link is deleted too, since the device that is signed out may have made one to get back in.
void DeviceHandler::handle(const Call& call, const request::SignOut& sign_out, const Keys& keys) {
  const KeyId id = sign_out.device.value_or(call.session->device);
  const bool own = id == call.session->device;
  const auto stored = std::ranges::find(keys, id, &KeyRow::id);
  if (!own && stored == keys.end()) return call.answer(message::TypeOnly::ok);

  Change change = change_of_keys(call, ids_of(KeyKind::link, keys), {});
  if (own || stored->kind == KeyKind::device) {
    change.keys->written = {{.id = id, .player = call.person->id(), .kind = KeyKind::device, .ended = true}};
  } else {
    change.keys->deleted.push_back(id);
  }
  store(call, std::move(change), [this, call, id, own] {
    updater_.set_signed_out(call.person->id(), id, call.session.get());
    call.answer(own ? message::TypeOnly::signed_out : message::TypeOnly::ok);
  });
}

struct DeviceHandler::KeyOwner {
  KeyRow key;
  PersonRow row;
  Keys keys;
  bool asker_has_more_than_seats{};
};

void DeviceHandler::handle(const Call& call, const request::UseKey& use, const Keys& keys) {
  if (!call.session->unknown_keys.has_room(limits::unknown_keys_per_connection, world_) ||
      !call.person->key_uses.take(limits::key_uses, world_)) {
    return call.answer(Refusal{ErrorCode::rate_limited, "Too many links have been tried. Wait a moment.", "lookups"});
  }
  storage_.run(
      [id = hash_of(use.key), asker = call.person->id()](Store& store) -> std::optional<KeyOwner> {
        const Keys found = store.find_keys({id});
        const auto row = found.empty() ? std::nullopt : store.find_person(found.front().player);
        if (!row) return std::nullopt;
        return KeyOwner{found.front(), *row, store.keys_of(row->player), has_more_than_seats(store, asker)};
      },
      [this, call, use, keys](const std::optional<std::optional<KeyOwner>>& read) {
        if (!read) return call.answer(store_unavailable());
        if (*read) return judge_key(call, use, keys, **read);
        call.session->unknown_keys.take(limits::unknown_keys_per_connection, world_);
        call.answer(bad_key());
      });
}

void DeviceHandler::judge_key(const Call& call, const request::UseKey& use, const Keys& own_keys,
                              const KeyOwner& owner) {
  const Session& session = *call.session;
  const KeyRow& key = owner.key;
  const bool is_link = key.kind == KeyKind::link;
  const bool same_person = key.player == call.person->id();
  if (is_link && world_.clock.wall() >= key.added + limits::pass_lifetime) return call.answer(bad_key());
  if (same_person && !session.limited) {
    return call.answer(Refusal{ErrorCode::not_allowed, "This device is already yours.", "already_you"});
  }
  if (!same_person && session.limited && owner.asker_has_more_than_seats) return call.answer(limited_device());

  const bool approved = !is_link || key.approved == session.device;
  if (approved && use.confirm) return join_owner(call, use.label, own_keys, owner);
  message::KeyPreview preview{.kind = key.kind, .name = owner.row.name, .approved = approved};
  if (is_link) preview.code = tokens_.matching_code(key.id, session.device);
  if (!approved) tell_everywhere(key.player, encode(message::DeviceWaiting{session.device, use.label, *preview.code}));
  call.answer(preview);
}

void DeviceHandler::join_owner(const Call& call, const std::string& label, const Keys& own_keys,
                               const KeyOwner& owner) {
  const PlayerId& player = owner.row.player;
  const bool merges = player != call.person->id();
  Change change{.keys = KeyChange{.player = player, .shown = owner.key.id}};
  KeyChange& keys = *change.keys;
  if (owner.key.kind == KeyKind::link) keys.deleted = {owner.key.id};

  // A limited device gets a new token, so that whoever else has its cookie does not gain the owner's games.
  const auto fresh = call.session->limited ? std::optional(tokens_.fresh()) : std::nullopt;
  const Millis now = world_.clock.wall();
  if (fresh) keys.written.push_back({fresh->device, player, KeyKind::device, label, now});
  if (merges) {
    keys.written.push_back({call.session->device, player, KeyKind::device, label, now, call.session->limited});
    keys.merged = call.person->id();
  }
  if (merges && owner.row.name.empty() && !call.person->row.name.empty()) {
    change.new_people = {call.person->row};
    change.renamed = PersonRow{player, owner.row.token_hash, call.person->row.name};
    change.name_from = call.person->id();
  }

  const auto arriving = std::max<std::ptrdiff_t>(merges ? std::ranges::count_if(own_keys, is_live_device) : 0, 1);
  auto surplus = std::ranges::count_if(owner.keys, is_live_device) + arriving - limits::devices_per_person;
  if (surplus > 0 && owner.key.kind == KeyKind::link) {
    return call.answer(Refusal{ErrorCode::too_many, "You have too many devices. Sign one out first.", "devices"});
  }
  // Someone who needs their recovery key may have no device left from which to make room, so the oldest go.
  for (KeyRow oldest : owner.keys) {
    if (!is_live_device(oldest) || surplus-- <= 0) continue;
    oldest.ended = true;
    keys.written.push_back(std::move(oldest));
  }

  const Change copy = change;
  store(call, std::move(change), [this, call, copy, fresh] {
    const KeyChange& done = *copy.keys;
    if (done.merged) updater_.set_merged(*done.merged, call.session.get());
    updater_.detach(*call.session);
    for (const KeyRow& key : done.written) {
      if (key.ended) updater_.set_signed_out(done.player, key.id, nullptr);
    }
    const auto person = people_.find(done.player);
    if (person && copy.renamed) updater_.set_name(*person, copy.renamed->name, nullptr);
    tell_everywhere(done.player, encode(message::TypeOnly::device_added));
    call.answer(message::Linked{fresh ? std::optional(fresh->token) : std::nullopt});
  });
}

void DeviceHandler::store(const Call& call, Change change, std::function<void()> stored) {
  if (!call.person->key_changes.take(limits::key_changes, world_)) return call.answer(too_many_key_changes());
  storage_.commit(std::move(change), [this, call, stored = std::move(stored)](std::optional<CommitStatus> verdict) {
    if (verdict == CommitStatus::stored) return stored();
    if (verdict == CommitStatus::opponents) {
      return call.answer(Refusal{ErrorCode::not_allowed,
                                 "These two devices are different people at a table or an event that has not ended.",
                                 "shared_room"});
    }
    // After a conflict, asking again finds what has changed and gives the reason.
    if (!verdict) updater_.recheck_with_rooms_of(call.person->id());
    call.answer(store_unavailable());
  });
}

void DeviceHandler::tell_everywhere(const PlayerId& player, const std::string& message) {
  updater_.tell(player, to_frame(message));
  std::string notice;
  add_notice(notice, Notice::Kind::for_person, player, {message});
  storage_.peers().remark(notice);
}

}  // namespace pitstone
