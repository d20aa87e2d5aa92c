// Handles requests about a person's keys: listing devices, linking one, making a recovery key, and signing out.
#pragma once

#include "server/service/people_updater.hpp"
#include "server/service/tokens.hpp"

namespace pitstone {

// Whether they have a desk, a recovery key or a second device. A limited device may not give those away or erase them.
bool has_more_than_seats(Store& store, const PlayerId& player);

class DeviceHandler {
 public:
  DeviceHandler(const Surroundings& world, Storage& storage, People& people, PeopleUpdater& updater,
                const Tokens& tokens)
      : world_(world), storage_(storage), people_(people), updater_(updater), tokens_(tokens) {}

  void serve(const Call& call, const request::DeviceRequest& asked);

 private:
  using Keys = std::vector<KeyRow>;
  struct KeyOwner;

  // `keys` are the asker's own.
  static void handle(const Call& call, const request::ListDevices& list, const Keys& keys);
  void handle(const Call& call, const request::MakeDeviceLink& make, const Keys& keys);
  void handle(const Call& call, const request::MakeRecoveryKey& make, const Keys& keys);
  void handle(const Call& call, const request::ApproveDevice& approve, const Keys& keys);
  void handle(const Call& call, const request::SignOut& sign_out, const Keys& keys);
  void handle(const Call& call, const request::UseKey& use, const Keys& keys);

  void make_key(const Call& call, KeyKind kind, const std::string& label, const Keys& keys);
  void judge_key(const Call& call, const request::UseKey& use, const Keys& own_keys, const KeyOwner& owner);
  void join_owner(const Call& call, const std::string& label, const Keys& own_keys, const KeyOwner& owner);
  // Answers the call itself, unless the change is stored.
  void store(const Call& call, Change change, std::function<void()> stored);
  void tell_everywhere(const PlayerId& player, const std::string& message);

  const Surroundings& world_;
  Storage& storage_;
  People& people_;
  PeopleUpdater& updater_;
  const Tokens& tokens_;
  SharedBudget newly_stored_{limits::people_with_only_keys, world_};
};

}  // namespace pitstone
