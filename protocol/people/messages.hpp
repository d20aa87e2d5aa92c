// Requests and messages about a person's devices and recovery key. docs/reference/protocol.md says what each means.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "protocol/types.hpp"

namespace pitstone {

namespace request {

// A label is what a device calls itself, such as "iPhone, Safari".
struct ListDevices {};
struct MakeDeviceLink {
  std::string label;
};
struct MakeRecoveryKey {
  std::string label;
};
struct UseKey {
  std::string key;
  std::string label;
  bool confirm{};
};
struct ApproveDevice {
  KeyId device;
};
struct SignOut {
  std::optional<KeyId> device;  // None for the device that asks.
};

using DeviceRequest = std::variant<ListDevices, MakeDeviceLink, MakeRecoveryKey, UseKey, ApproveDevice, SignOut>;

}  // namespace request

namespace message {

struct Device {
  KeyId device;
  KeyKind kind{};
  std::string label;
  std::optional<Millis> added;  // Wall time. None for a person's first device.
  bool current{};
};

struct Devices {
  std::vector<Device> devices;
};

struct Key {
  KeyKind kind{};
  std::string key;
  std::optional<Millis> expires_in;
};

struct KeyPreview {
  KeyKind kind{};
  std::string name;
  std::optional<std::string> code;
  bool approved{};
};

struct DeviceWaiting {
  KeyId device;
  std::string label;
  std::string code;
};

struct Linked {
  std::optional<std::string> token;
};

}  // namespace message

std::string encode(const message::Devices& devices);
std::string encode(const message::Key& key);
std::string encode(const message::KeyPreview& preview);
std::string encode(const message::DeviceWaiting& waiting);
std::string encode(const message::Linked& linked);

}  // namespace pitstone
