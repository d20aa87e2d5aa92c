#include "server/pictures/board_picture.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>
#include <numeric>
#include <stdexcept>

#include "server/pictures/canvas.hpp"

namespace pitstone {
namespace {

constexpr Colour black = colour_of(0x000000);
constexpr Colour white = colour_of(0xffffff);
constexpr std::array stone_colours{colour_of(0xfbc860), colour_of(0x8fd3ae), colour_of(0xf38d6d), colour_of(0xfbf3de),
                                   colour_of(0x8fb8de)};

std::string name_of(const PicturedBoard& pictured) {
  std::string name(pictured.game->id());
  for (std::size_t hole = 0; hole < pictured.holes.size(); ++hole) {
    name += (hole == 0 ? "/" : "-") + std::to_string(pictured.holes[hole]);
  }
  for (const Mark& tuzdyq : pictured.tuzdyqs) name += "-t" + std::to_string(tuzdyq.pit);
  return name + ".png";
}

bool has_possible_tuzdyqs(const PicturedBoard& pictured) {
  if (pictured.tuzdyqs.empty()) return true;
  const Position position{
      .pits = {pictured.holes.begin(), pictured.holes.end() - 2}, .turn = Seat::south, .marks = pictured.tuzdyqs};
  try {
    return pictured.game->start_from(position)->marks() == pictured.tuzdyqs;
  } catch (const std::invalid_argument&) {
    return false;
  }
}

void draw_wood(Canvas& canvas, const RoundedBox& board) {
  canvas.fill(board.moved(0, 18), black, 0.6F, 40);
  canvas.fill(board.moved(0, 7), colour_of(0x40210d));
  canvas.fill(board, colour_of(0xc08a4e));
  canvas.fill(board.moved(0, 3), [](float height) {
    const float grain = std::sin(height * 130 + 3 * std::sin(height * 23)) * 0.07F;
    return mix(colour_of(0xa2652f), colour_of(0x6d3c1a), 0.1F + 0.8F * height + grain);
  });
}

void draw_stone(Canvas& canvas, const RoundedBox& stone, Colour colour) {
  canvas.fill(stone.moved(0, stone.width * 0.12F), black, 0.55F, stone.width * 0.25F);
  canvas.fill(stone, [colour](float height) { return mix(colour, black, height * 0.45F - 0.1F); });
  const float size = stone.width;
  canvas.fill(RoundedBox::disc(stone.x - 0.16F * size, stone.y - 0.2F * size, 0.26F * size), white, 0.7F, 0.2F * size);
}

// The stones spiral out from the middle, like the seeds of a sunflower, and overlap once the bowl is full.
void draw_bowl(Canvas& canvas, const RoundedBox& bowl, int stones, float stone_size, std::size_t hole) {
  canvas.fill(bowl.moved(0, 3), colour_of(0xc08a4e), 0.8F);
  canvas.fill(bowl, [](float height) { return mix(colour_of(0x241006), colour_of(0x55301a), height); });
  const float golden_angle = std::numbers::pi_v<float> * (3 - std::sqrt(5.0F));
  const float reach_across = bowl.width / 2 - 0.62F * stone_size;
  const float reach_down = bowl.height / 2 - 0.62F * stone_size;
  const float stones_that_fit = reach_across * reach_down / (0.42F * stone_size * stone_size);
  for (int stone = stones - 1; stone >= 0; --stone) {
    const auto place = static_cast<float>(stone);
    const float outwards = std::sqrt((place + 0.4F) / std::max(stones_that_fit, static_cast<float>(stones)));
    const float angle = place * golden_angle + static_cast<float>(hole);
    draw_stone(canvas,
               RoundedBox::disc(bowl.x + outwards * reach_across * std::cos(angle),
                                bowl.y + outwards * reach_down * std::sin(angle), stone_size),
               stone_colours[(2 * hole + static_cast<std::size_t>(stone)) % stone_colours.size()]);
  }
}

// A tuzdyq never holds a stone, so one large red ball cannot be mistaken for one.
void draw_tuzdyq(Canvas& canvas, const RoundedBox& bowl) {
  draw_stone(canvas, RoundedBox::disc(bowl.x, bowl.y, 0.6F * bowl.width), colour_of(0xd8342c));
}

}  // namespace

std::string picture_name(const Game& game, const Position& position) {
  PicturedBoard pictured{&game, position.pits};
  pictured.holes.insert(pictured.holes.end(), {position.stores.south, position.stores.north});
  std::ranges::copy_if(position.marks, std::back_inserter(pictured.tuzdyqs),
                       [](const Mark& mark) { return mark.kind == Mark::Kind::tuzdyq; });
  return name_of(pictured);
}

std::optional<PicturedBoard> parse_picture_name(std::string_view name) {
  const std::size_t slash = name.find('/');
  PicturedBoard pictured{find_game(name.substr(0, slash))};
  if (pictured.game == nullptr || slash == std::string_view::npos) return std::nullopt;
  const char* next = name.data() + slash;
  const char* const end = name.data() + name.size();
  while (pictured.holes.size() < pictured.game->board().pits.size() + 2 && next != end) {
    std::uint8_t stones = 0;
    next = std::from_chars(next + 1, end, stones).ptr;
    pictured.holes.push_back(stones);
  }
  while (std::string_view(next, end).starts_with("-t")) {
    std::uint8_t pit = 0;
    next = std::from_chars(next + 2, end, pit).ptr;
    pictured.tuzdyqs.push_back({pit, Mark::Kind::tuzdyq});
  }
  const bool is_possible = pictured.holes.size() == pictured.game->board().pits.size() + 2 &&
                           std::accumulate(pictured.holes.begin(), pictured.holes.end(), 0) <=
                               count_stones(pictured.game->start()->position());
  return is_possible && has_possible_tuzdyqs(pictured) && name_of(pictured) == name ? std::optional(pictured)
                                                                                    : std::nullopt;
}

std::string draw_board_picture(const PicturedBoard& pictured) {
  const Board& board = pictured.game->board();
  constexpr float middle_x = picture_width / 2.0F;
  constexpr float middle_y = picture_height / 2.0F;
  // Lengths are in units of the distance between two pits of a row, until they are multiplied by `pitch`.
  const bool has_stores = board.stores != Stores::none;
  const auto columns = static_cast<float>(board.columns);
  const auto rows = static_cast<float>(board.rows);
  // Two long rows have longer pits, which fill the picture and hold their larger heaps.
  const float row_height = board.rows == 2 ? 1.4F + 0.25F * std::max(columns - 6, 0.0F) : 1.0F;
  const float length = columns + (has_stores ? 2.6F : 0.5F);
  const float breadth = rows * row_height + 0.6F;
  const float pitch = std::min(0.93F * picture_width / length, 0.88F * picture_height / breadth);
  const float stone_size = pitch * (board.rows == 2 ? 0.26F : 0.24F);

  Canvas canvas(picture_width, picture_height);
  canvas.fill({middle_x, middle_y, picture_width + 2, picture_height + 2},
              [](float height) { return mix(colour_of(0x402b1e), colour_of(0x1c1411), height); });
  draw_wood(canvas, {middle_x, middle_y - 4, length * pitch, breadth * pitch, 0.65F * pitch});
  for (std::size_t hole = 0; hole < board.pits.size(); ++hole) {
    const Pit& pit = board.pits[hole];
    const float gutter = pit.owner == Seat::south ? 0.07F : -0.07F;
    const RoundedBox bowl{middle_x + pitch * (static_cast<float>(pit.column) - (columns - 1) / 2),
                          middle_y + pitch * (row_height * (static_cast<float>(pit.row) - (rows - 1) / 2) + gutter),
                          0.88F * pitch, 0.88F * row_height * pitch, (pit.square ? 0.12F : 0.44F) * pitch};
    draw_bowl(canvas, bowl, pictured.holes[hole], stone_size, hole);
    if (std::ranges::count(pictured.tuzdyqs, static_cast<int>(hole), &Mark::pit) > 0) draw_tuzdyq(canvas, bowl);
  }
  for (std::size_t hole = board.pits.size(); has_stores && hole < pictured.holes.size(); ++hole) {
    const float side = hole == board.pits.size() ? 1.0F : -1.0F;
    const RoundedBox bowl{middle_x + side * pitch * (columns / 2 + 0.56F), middle_y, 0.96F * pitch,
                          (breadth - 0.8F) * pitch, 0.48F * pitch};
    draw_bowl(canvas, bowl, pictured.holes[hole], stone_size, hole);
  }
  return canvas.to_png();
}

}  // namespace pitstone
