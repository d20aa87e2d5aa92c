// What a chat app is told about a link to a table or an event.
#pragma once

#include <cstdint>
#include <string>

namespace pitstone {

struct LinkTarget {
  enum class Kind : std::uint8_t { seat, game, event };  // A link to watch or review is for the game, not for a seat.

  Kind kind{};
  std::string code;  // As it was typed.
};

// Chat apps keep a preview for ever, so it names nobody.
struct LinkPreview {
  std::string title;
  std::string description;
  std::string picture;  // The name to give Service::draw_picture().
};

}  // namespace pitstone
