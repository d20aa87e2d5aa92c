// How the engine's own types look in JSON: boards, positions and moves. The engine itself knows nothing of JSON.
#pragma once

#include <pitstone/game.hpp>

#include "protocol/json/describe.hpp"

namespace pitstone {

BOOST_DESCRIBE_ENUM(Seat, south, north)
BOOST_DESCRIBE_ENUM(Result, south, north, draw)
BOOST_DESCRIBE_ENUM(Step::Kind, lift, drop, capture, sweep, place, collect)
BOOST_DESCRIBE_ENUM(Mark::Kind, house, blocked, tuzdyq)
BOOST_DESCRIBE_ENUM(Stores, score, captures, reserves, none)
BOOST_DESCRIBE_ENUM(Choice::Kind, direction, kichwa, stop, safari, take)

template <class T>
JSON_OBJECT(PerSeat<T>, south, north)

// For the fields that are sent as [south, north] and not as an object.
inline std::optional<std::array<int, 2>> as_pair(const std::optional<PerSeat<int>>& counts) {
  return counts ? std::optional(std::array{counts->south, counts->north}) : std::nullopt;
}

JSON_OBJECT(Mark, pit, kind)
JSON_OBJECT(Position, pits, ("stores", as_pair(self.stores)), turn, ("marks", self.marks, omitted_if_empty),
            ("captures", as_pair(self.captures), omitted_if_empty))
JSON_OBJECT(Pit, name, owner, row, column, ("square", self.square, omitted_if_empty))
JSON_OBJECT(Board, rows, columns, stores, majority, choices, may_stop, ("numbered", self.numbered, omitted_if_empty),
            pits)

// A game is sent as its id, and a legal move as its text.
void write_json(JsonWriter& out, const Game& game);
void write_json(JsonWriter& out, const LegalMove& legal);
// Drops that follow each other are sent as one step.
void write_json(JsonWriter& out, const std::vector<Step>& steps);

// Says whether the stores of the game with this id hold a score.
bool is_scored(std::string_view game_id);

}  // namespace pitstone
