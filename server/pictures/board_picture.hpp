// The picture of a board for a link's preview. Its name says all that it shows, so it reveals no code and no person,
// and a chat app may keep it for ever.
#pragma once

#include <pitstone/game.hpp>

namespace pitstone {

// This is the size that chat apps expect.
inline constexpr int picture_width = 1200;
inline constexpr int picture_height = 630;

struct PicturedBoard {
  const Game* game{};
  std::vector<int> holes;  // The stones in each pit, and then in South's and North's stores.
  std::vector<Mark> tuzdyqs;
};

// Such as "kalah/4-4-4-4-4-4-4-4-4-4-4-4-0-0.png". Each tuzdyq adds a part such as "-t11".
std::string picture_name(const Game& game, const Position& position);
// Gives nothing unless the name is spelt as picture_name() would, with no more stones than the game has.
std::optional<PicturedBoard> parse_picture_name(std::string_view name);

// Gives a PNG. It takes tens of milliseconds.
std::string draw_board_picture(const PicturedBoard& pictured);

}  // namespace pitstone
