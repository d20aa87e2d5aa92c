#include "server/service/people/device_handler.hpp"

#include <algorithm>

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
KeyRow row_of_own_device(const RequestContext& context, const std::string& label) {
  return {.id = context.session->device, .player = context.person->id(), .kind = KeyKind::device, .label = label};
}

Change change_of_keys(const RequestContext& context, std::vector<KeyId> deleted, std::vector<KeyRow> written) {
  return {.new_people = {context.person->row},
          .keys = KeyChange{context.person->id(), context.session->device, std::move(deleted), std::move(written)}};
}

}  // namespace

bool has_more_than_seats(Store& store, const PlayerId& player) {
  const auto is_another_key = [&](const KeyRow& key) { return key.id != player && !key.ended; };
  return std::ranges::any_of(store.keys_of(player), is_another_key) ||
         std::ranges::count(store.roles_of(player), Role::host, &HeldRole::role) > 0;
}

void DeviceHandler::handle(const RequestContext& context, const request::DeviceRequest& asked) {
  Session& session = *context.session;
  const auto* sign_out = std::get_if<request::SignOut>(&asked);
  const bool signs_itself_out = sign_out != nullptr && sign_out->device.value_or(session.device) == session.device;
  // In two cases signing out ends only this connection's session, and stores nothing. A limited cookie may have reached
  // a stranger, who must not end the device's real token. And a person who is not stored has no seats to protect.
  if (signs_itself_out && (session.limited || !context.person->may_be_stored)) {
    person_changes_.detach(session);
    return context.answer(message::TypeOnly::signed_out);
  }
  if (session.limited && !is<request::UseKey>(asked)) return context.answer(limited_device());

  context.read_store([player = context.person->id()](Store& store) { return store.keys_of(player); },
                     [this, context, asked](const Keys& keys) {
                       std::visit([&, this](const auto& request) { this->handle_with_keys(context, request, keys); },
                                  asked);
                     });
}

void DeviceHandler::handle_with_keys(const RequestContext& context, const request::ListDevices& /*list*/,
                                     const Keys& keys) {
  message::Devices list;
  for (const KeyRow& key : keys.empty() ? Keys{row_of_own_device(context, {})} : keys) {
    if (key.ended || key.kind == KeyKind::link) continue;
    list.devices.push_back({key.id, key.kind, key.label,
                            key.added > Millis(0) ? std::optional(key.added) : std::nullopt,
                            key.id == context.session->device});
  }
  context.answer(list);
}

void DeviceHandler::handle_with_keys(const RequestContext& context, const request::MakeDeviceLink& make,
                                     const Keys& keys) {
  make_key(context, KeyKind::link, make.label, keys);
}

void DeviceHandler::handle_with_keys(const RequestContext& context, const request::MakeRecoveryKey& make,
                                     const Keys& keys) {
  make_key(context, KeyKind::recovery, make.label, keys);
}

// The new key replaces any earlier key of its kind.
void DeviceHandler::make_key(const RequestContext& context, KeyKind kind, const std::string& label, const Keys& keys) {
  if (!context.person->may_be_stored && !newly_stored_.take(context.session->address)) {
    return context.answer(too_many_key_changes());
  }
  const std::string secret = fresh_secret(runtime_.random);
  const KeyRow key{.id = hash_of(secret), .player = context.person->id(), .kind = kind, .added = runtime_.clock.wall()};
  context.person->may_be_stored = true;
  commit(context, change_of_keys(context, ids_of(kind, keys), {row_of_own_device(context, label), key}),
         [context, kind, secret] {
           context.answer(
               message::Key{kind, secret, kind == KeyKind::link ? std::optional(limits::pass_lifetime) : std::nullopt});
         });
}

void DeviceHandler::handle_with_keys(const RequestContext& context, const request::ApproveDevice& approve,
                                     const Keys& keys) {
  const auto link = std::ranges::find(keys, KeyKind::link, &KeyRow::kind);
  if (link == keys.end() || runtime_.clock.wall() >= link->added + limits::pass_lifetime)
    return context.answer(bad_key());
  KeyRow approved = *link;
  approved.approved = approve.device;
  Change change = change_of_keys(context, {}, {approved});
  // If the link is used or deleted meanwhile, this must not bring it back.
  change.keys->shown = link->id;
  commit(context, std::move(change), [context] { context.answer(message::TypeOnly::ok); });
}

// Any unused link is deleted too, since the device that is signed out may have made one to get back in.
void DeviceHandler::handle_with_keys(const RequestContext& context, const request::SignOut& sign_out,
                                     const Keys& keys) {
  const KeyId id = sign_out.device.value_or(context.session->device);
  const bool own = id == context.session->device;
  const auto stored = std::ranges::find(keys, id, &KeyRow::id);
  if (!own && stored == keys.end()) return context.answer(message::TypeOnly::ok);

  Change change = change_of_keys(context, ids_of(KeyKind::link, keys), {});
  if (own || stored->kind == KeyKind::device) {
    change.keys->written = {{.id = id, .player = context.person->id(), .kind = KeyKind::device, .ended = true}};
  } else {
    change.keys->deleted.push_back(id);
  }
  commit(context, std::move(change), [this, context, id, own] {
    person_changes_.apply_sign_out(context.person->id(), id, context.session.get());
    context.answer(own ? message::TypeOnly::signed_out : message::TypeOnly::ok);
  });
}

// A link or a recovery key that someone has shown, and the person whom it belongs to.
struct DeviceHandler::KeyOwner {
  KeyRow key;
  PersonRow row;
  Keys keys;
  bool requester_has_more_than_seats{};
};

void DeviceHandler::handle_with_keys(const RequestContext& context, const request::UseKey& use, const Keys& keys) {
  if (!context.session->unknown_keys.can_take(limits::unknown_keys_per_connection, runtime_) ||
      !context.person->key_uses.take(limits::key_uses, runtime_)) {
    return context.answer(
        Refusal{ErrorCode::rate_limited, "Too many links have been tried. Wait a moment.", "lookups"});
  }
  context.read_store(
      [id = hash_of(use.key), requester = context.person->id()](Store& store) -> std::optional<KeyOwner> {
        const Keys found = store.find_keys({id});
        const auto row = found.empty() ? std::nullopt : store.find_person(found.front().player);
        if (!row) return std::nullopt;
        return KeyOwner{found.front(), *row, store.keys_of(row->player), has_more_than_seats(store, requester)};
      },
      [this, context, use, keys](const std::optional<KeyOwner>& owner) {
        if (owner) return check_key(context, use, keys, *owner);
        context.session->unknown_keys.take(limits::unknown_keys_per_connection, runtime_);
        context.answer(bad_key());
      });
}

// A link takes three steps: the new device shows it, the owner approves that device, and the new device confirms. A
// recovery key needs no approval. Until the last step, the answer only says whose key it is.
void DeviceHandler::check_key(const RequestContext& context, const request::UseKey& use, const Keys& own_keys,
                              const KeyOwner& owner) {
  const Session& session = *context.session;
  const KeyRow& key = owner.key;
  const bool is_link = key.kind == KeyKind::link;
  const bool same_person = key.player == context.person->id();
  if (is_link && runtime_.clock.wall() >= key.added + limits::pass_lifetime) return context.answer(bad_key());
  if (same_person && !session.limited) {
    return context.answer(Refusal{ErrorCode::not_allowed, "This device is already yours.", "already_you"});
  }
  if (!same_person && session.limited && owner.requester_has_more_than_seats) return context.answer(limited_device());

  const bool approved = !is_link || key.approved == session.device;
  if (approved && use.confirm) return add_device_to_owner(context, use.label, own_keys, owner);
  message::KeyPreview preview{.kind = key.kind, .name = owner.row.name, .approved = approved};
  if (is_link) preview.code = tokens_.matching_code(key.id, session.device);
  if (!approved)
    send_on_all_nodes(key.player, encode(message::DeviceWaiting{session.device, use.label, *preview.code}));
  context.answer(preview);
}

// The device was a person of its own until now. That person is merged into the key's owner, with all their games.
void DeviceHandler::add_device_to_owner(const RequestContext& context, const std::string& label, const Keys& own_keys,
                                        const KeyOwner& owner) {
  const PlayerId& player = owner.row.player;
  const bool merges = player != context.person->id();
  Change change{.keys = KeyChange{.player = player, .shown = owner.key.id}};
  KeyChange& keys = *change.keys;
  if (owner.key.kind == KeyKind::link) keys.deleted = {owner.key.id};

  // A limited device gets a new token, so that whoever else has its cookie does not gain the owner's games.
  const auto fresh = context.session->limited ? std::optional(tokens_.fresh()) : std::nullopt;
  const Millis now = runtime_.clock.wall();
  if (fresh) keys.written.push_back({fresh->device, player, KeyKind::device, label, now});
  if (merges) {
    keys.written.push_back({context.session->device, player, KeyKind::device, label, now, context.session->limited});
    keys.merged = context.person->id();
  }
  // An owner with no name takes the one that this device had.
  if (merges && owner.row.name.empty() && !context.person->row.name.empty()) {
    change.new_people = {context.person->row};
    change.renamed = PersonRow{player, owner.row.token_hash, context.person->row.name};
    change.name_from = context.person->id();
  }

  const auto arriving = std::max<std::ptrdiff_t>(merges ? std::ranges::count_if(own_keys, is_live_device) : 0, 1);
  auto surplus = std::ranges::count_if(owner.keys, is_live_device) + arriving - limits::devices_per_person;
  if (surplus > 0 && owner.key.kind == KeyKind::link) {
    return context.answer(Refusal{ErrorCode::too_many, "You have too many devices. Sign one out first.", "devices"});
  }
  // Someone who needs their recovery key may have no device left to sign others out from, so we sign out the oldest.
  for (KeyRow oldest : owner.keys) {
    if (!is_live_device(oldest) || surplus-- <= 0) continue;
    oldest.ended = true;
    keys.written.push_back(std::move(oldest));
  }

  const Change copy = change;
  commit(context, std::move(change), [this, context, copy, fresh] {
    const KeyChange& done = *copy.keys;
    if (done.merged) person_changes_.apply_merge(*done.merged, context.session.get());
    person_changes_.detach(*context.session);
    for (const KeyRow& key : done.written) {
      if (key.ended) person_changes_.apply_sign_out(done.player, key.id);
    }
    const auto person = people_.find(done.player);
    if (person && copy.renamed) person_changes_.apply_rename(*person, copy.renamed->name);
    send_on_all_nodes(done.player, encode(message::TypeOnly::device_added));
    context.answer(message::Linked{fresh ? std::optional(fresh->token) : std::nullopt});
  });
}

void DeviceHandler::commit(const RequestContext& context, Change change, std::function<void()> stored) {
  if (!context.person->key_changes.take(limits::key_changes, runtime_)) return context.answer(too_many_key_changes());
  runtime_.commit_batcher.add(
      std::move(change), [this, context, stored = std::move(stored)](std::optional<CommitStatus> status) {
        if (status == CommitStatus::stored) return stored();
        if (status == CommitStatus::opponents) {
          return context.answer(Refusal{
              ErrorCode::not_allowed,
              "These two devices are different people at a table or an event that has not ended.", "shared_room"});
        }
        // A conflict gets the same answer as a failure. When the client asks again, it is told what has changed.
        if (!status) {
          person_changes_.reload_rooms_of(context.person->id());
          person_changes_.schedule_comparison();
        }
        context.answer(store_unavailable());
      });
}

void DeviceHandler::send_on_all_nodes(const PlayerId& player, const std::string& message) {
  person_changes_.send_to_devices(player, to_frame(message));
  runtime_.cluster->send_notice(Notice::Kind::for_person, player, {message});
}

}  // namespace pitstone
