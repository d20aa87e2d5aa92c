// The ids and names of bots. A bot is a player whose id gives its level, such as "bot:3". No person's id has a colon.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pitstone {

inline constexpr int top_level = 5;
inline constexpr int usual_level = 2;

inline std::string bot_id(int level) { return "bot:" + std::to_string(level); }
// At an event each bot is a separate player, so its id also has its number as a guest.
inline std::string bot_id(int level, int guest) { return bot_id(level) + ':' + std::to_string(guest); }

// Returns none if the id is a person's.
constexpr std::optional<int> bot_level(std::string_view player) {
  constexpr std::string_view prefix = "bot:";
  if (!player.starts_with(prefix) || player.size() == prefix.size()) return std::nullopt;
  const int level = player[prefix.size()] - '0';
  return level >= 1 && level <= top_level ? std::optional(level) : std::nullopt;
}

inline std::string bot_name(int level) { return "Bot, level " + std::to_string(level); }

}  // namespace pitstone
