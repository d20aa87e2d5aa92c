// The shared code for two-row boards must work at any length, and not only at the six pits of Kalah and Oware.
#include "boards/two_rows.hpp"

#include <gtest/gtest.h>

#include "boards/holes.hpp"
#include "boards/notation.hpp"
#include "protocol/records/notation.hpp"

namespace pitstone {
namespace {

constexpr TwoRows five_pits{.row_length = 5, .stones_per_pit = 5};
constexpr TwoRows nine_pits{.row_length = 9, .stones_per_pit = 9};

// The pits' names as South sees them, with the far row first.
std::string names_on(const Board& board) {
  std::string names(board.pits.size(), '?');
  for (const Pit& pit : board.pits) names.at(pit.row * board.columns + pit.column) = pit.name.at(0);
  return names;
}

TEST(TwoRowBoard, IsLetteredInSowingOrderAtAnyLength) {
  EXPECT_EQ(names_on(five_pits.board()), "edcbaABCDE");
  EXPECT_EQ(names_on(nine_pits.board()), "ihgfedcbaABCDEFGHI");
  EXPECT_EQ(five_pits.board().majority, 26);
  EXPECT_EQ(nine_pits.board().majority, 82);
  for (const Pit& pit : nine_pits.board().pits) EXPECT_EQ(pit.owner, pit.row == 1 ? Seat::south : Seat::north);
}

TEST(TwoRowBoard, AMoveIsOneOfItsOwnLetters) {
  const auto start = [](const TwoRows& shape, const auto& holes, std::string_view move) {
    const auto found = take_start(shape.board(), holes, Seat::north, move);
    const auto* illegal = std::get_if<IllegalMove>(&found);
    return illegal != nullptr ? illegal->message : std::to_string(std::get<int>(found));
  };
  EXPECT_EQ(start(nine_pits, opening_holes<nine_pits>(), "i"), "17");
  EXPECT_EQ(start(nine_pits, opening_holes<nine_pits>(), "I"), "Pit I is the opponent's.");
  EXPECT_EQ(start(five_pits, opening_holes<five_pits>(), "f"),
            "A move is a pit's letter: A to E for South, a to e for North.");
}

TEST(TwoRowBoard, HasOnlyItsOwnSquaresInARecord) {
  EXPECT_EQ(pit_at_square(nine_pits.board(), "i1"), 8);
  EXPECT_EQ(pit_at_square(nine_pits.board(), "i2"), 9);
  EXPECT_EQ(pit_at_square(five_pits.board(), "a2"), 9);
  EXPECT_EQ(pit_at_square(five_pits.board(), "f1"), std::nullopt);
}

TEST(TwoRowBoard, IsSownRoundAndSweptIntoItsOwnStores) {
  auto holes = opening_holes<five_pits>();
  const auto next_pit = [](int pit) { return five_pits.next_pit(pit); };
  EXPECT_EQ(sow_pit(holes, 7, next_pit, Unobserved{}), 2);
  EXPECT_EQ(position_text(position_of(holes, Seat::south)), "6-6-6-5-5-5-5-0-6-6-0-0-S");
  five_pits.sweep(holes, Unobserved{});
  EXPECT_EQ(position_text(position_of(holes, Seat::south)), "0-0-0-0-0-0-0-0-0-0-28-22-S");
  EXPECT_EQ(five_pits.lead_of(holes, Seat::north), -6);
}

}  // namespace
}  // namespace pitstone
