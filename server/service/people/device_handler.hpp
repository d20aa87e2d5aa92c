// Handles the requests that let one person use several devices: listing them, linking a new one, making a recovery key,
// and signing one out. Each is a key in the store: a device's token, a link that works once, or a recovery key.
#pragma once

#include "server/service/people/person_change_applier.hpp"
#include "server/service/runtime/server_rate_limit.hpp"

namespace pitstone {

// Whether they have a desk, a recovery key or a second device. A limited device may not give those away or erase
// them: see Credential::limited.
bool has_more_than_seats(Store& store, const PlayerId& player);

class DeviceHandler {
 public:
  DeviceHandler(Runtime& runtime, PeopleCache& people, PersonChangeApplier& person_changes, const Tokens& tokens)
      : runtime_(runtime), people_(people), person_changes_(person_changes), tokens_(tokens) {}

  void handle(const RequestContext& context, const request::DeviceRequest& asked);

 private:
  using Keys = std::vector<KeyRow>;
  struct KeyOwner;

  // In each of these, `keys` are the requester's own.
  static void handle_with_keys(const RequestContext& context, const request::ListDevices& list, const Keys& keys);
  void handle_with_keys(const RequestContext& context, const request::MakeDeviceLink& make, const Keys& keys);
  void handle_with_keys(const RequestContext& context, const request::MakeRecoveryKey& make, const Keys& keys);
  void handle_with_keys(const RequestContext& context, const request::ApproveDevice& approve, const Keys& keys);
  void handle_with_keys(const RequestContext& context, const request::SignOut& sign_out, const Keys& keys);
  void handle_with_keys(const RequestContext& context, const request::UseKey& use, const Keys& keys);

  void make_key(const RequestContext& context, KeyKind kind, const std::string& label, const Keys& keys);
  void check_key(const RequestContext& context, const request::UseKey& use, const Keys& own_keys,
                 const KeyOwner& owner);
  void add_device_to_owner(const RequestContext& context, const std::string& label, const Keys& own_keys,
                           const KeyOwner& owner);
  // Calls `stored` if the change is stored, and otherwise refuses the request.
  void commit(const RequestContext& context, Change change, std::function<void()> stored);
  void send_on_all_nodes(const PlayerId& player, const std::string& message);

  Runtime& runtime_;
  PeopleCache& people_;
  PersonChangeApplier& person_changes_;
  const Tokens& tokens_;
  ServerRateLimit newly_stored_{limits::people_with_only_keys, runtime_};
};

}  // namespace pitstone
