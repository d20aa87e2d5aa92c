// What a client may ask about its person, their devices and their keys. docs/reference/protocol.md explains each.
#pragma once

#include "protocol/field_readers.hpp"

namespace pitstone {

inline constexpr int protocol_version = 1;

namespace request {

struct Hello {
  std::optional<std::string> name;
  std::optional<std::string> token;
  std::string link_key;
  std::string whole_name;  // As in Rename.
  bool anonymous{};        // The connection is a newcomer, whatever token or cookie comes with it.
};
JSON_TAG(Hello, "hello")
void describe(FieldsOf<Hello> /*type*/, auto& self, auto& field) {
  int version = 0;
  field("protocol", version);
  field("anonymous", self.anonymous, defaulted);
  if (version != protocol_version) field.refuse("protocol", "must be " + std::to_string(protocol_version));
  field("name", self.name, as::Name{});
  field("name", self.whole_name, defaulted, as::Name{limits::guest_name_characters});
  field("token", self.token);
  field("link_key", self.link_key, defaulted, as::text(limits::key_bytes));
}

struct Rename {
  std::string name;
  std::string whole_name;  // The same name, shortened only to the length that a guest's name may have.
};
JSON_TAGGED(Rename, "rename", ("name", self.name, as::Name{}),
            ("name", self.whole_name, as::Name{limits::guest_name_characters}))

struct Forget {};
JSON_TAGGED(Forget, "forget")

struct ListDevices {};
JSON_TAGGED(ListDevices, "list_devices")

struct MakeDeviceLink {
  std::string label;  // What the device that asks calls itself, such as "iPhone, Safari".
};
JSON_TAGGED(MakeDeviceLink, "make_device_link", ("label", self.label, defaulted, as::Name{}))

struct MakeRecoveryKey {
  std::string label;
};
JSON_TAGGED(MakeRecoveryKey, "make_recovery_key", ("label", self.label, defaulted, as::Name{}))

struct UseKey {
  std::string key;
  std::string label;
  bool confirm{};
};
JSON_TAGGED(UseKey, "use_key", key, ("label", self.label, defaulted, as::Name{}), ("confirm", self.confirm, defaulted))

struct ApproveDevice {
  KeyId device;
};
JSON_TAGGED(ApproveDevice, "approve_device", ("device", self.device, as::not_blank(as::device_id)))

struct SignOut {
  std::optional<KeyId> device;  // None for the device that asks.
};
JSON_TAGGED(SignOut, "sign_out", ("device", self.device, as::text(limits::key_bytes)))

struct ListOpponents {};
JSON_TAGGED(ListOpponents, "list_opponents")

struct Block {
  PlayerId player;
  bool blocked{};
};
JSON_TAGGED(Block, "block", ("player", self.player, as::device_id), blocked)

using DeviceRequest = std::variant<ListDevices, MakeDeviceLink, MakeRecoveryKey, UseKey, ApproveDevice, SignOut>;

}  // namespace request
}  // namespace pitstone
