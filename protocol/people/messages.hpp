// What the server says about people, their devices and their keys. docs/reference/protocol.md explains each field.
#pragma once

#include <vector>

#include "protocol/types.hpp"

namespace pitstone::message {

struct Player {
  PlayerId player;
  std::string name;
  bool gone{};  // They have asked to be forgotten.

  bool operator==(const Player&) const = default;
};
JSON_OBJECT(Player, player, name, ("level", bot_level(self.player), omitted_if_empty),
            ("gone", self.gone, omitted_if_empty))

std::vector<const Game*> games_with_puzzles();

// The answer to `hello`.
struct Welcome {
  std::string token;
  Player player;
  std::string build;
  std::optional<std::string> share_url;
  bool needs_event_key{};
  std::string store;
  bool stored{};
  bool limited{};
  std::optional<std::string> push_key;
};
JSON_TAGGED(Welcome, "welcome", token, ("player", self.player.player), ("name", self.player.name), ("games", games()),
            ("puzzles", games_with_puzzles()), build, share_url, needs_event_key, store, stored, limited, push_key)

struct Renamed {
  std::string name;
};
JSON_TAGGED(Renamed, "renamed", name)

struct Device {
  KeyId device;
  KeyKind kind{};
  std::string label;
  std::optional<Millis> added;  // Wall time. None for a person's first device.
  bool current{};
};
JSON_OBJECT(Device, device, kind, label, ("added_ms", self.added), current)

struct Devices {
  std::vector<Device> devices;
};
JSON_TAGGED(Devices, "devices", devices)

// A new recovery key, or the key of a link that adds a device.
struct Key {
  KeyKind kind{};
  std::string key;
  std::optional<Millis> expires_in;
};
JSON_TAGGED(Key, "key", kind, key, ("expires_in_ms", self.expires_in))

// Says whose key it is, before the device confirms that it wants to use it.
struct KeyPreview {
  KeyKind kind{};
  std::string name;
  std::optional<std::string> code;
  bool approved{};
};
JSON_TAGGED(KeyPreview, "key_preview", kind, name, code, approved)

// Tells a person's devices that a new one waits for their approval.
struct DeviceWaiting {
  KeyId device;
  std::string label;
  std::string code;
};
JSON_TAGGED(DeviceWaiting, "device_waiting", device, label, code)

// Someone whom the reader has played, and the reader's record against them.
struct PastOpponent {
  Player player;
  int wins{};
  int losses{};
  int draws{};
  bool blocked{};

  // How their latest table was set up. The game is empty for someone who is blocked, if no table with them is left.
  std::optional<std::string> game;
  std::optional<int> days;
  bool started{};  // The reader had the first move.
};
JSON_OBJECT(PastOpponent, ("player", self.player.player), ("name", self.player.name), wins, losses, draws, blocked,
            game, days, started)

struct Opponents {
  std::vector<PastOpponent> opponents;
};
JSON_TAGGED(Opponents, "opponents", opponents)

struct Linked {
  std::optional<std::string> token;
};
JSON_TAGGED(Linked, "linked", token)

}  // namespace pitstone::message
