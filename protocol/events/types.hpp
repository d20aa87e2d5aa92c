// The small types that events use. docs/reference/events.md says what each value means.
#pragma once

#include <vector>

#include "protocol/types.hpp"

namespace pitstone {

// Both count from 1. A meeting is two guests' encounter, of one or more games.
using GuestNumber = int;
using MeetingNumber = int;

// An event's second code, which is for sharing. It shows the event, but lets nobody join it.
using WatchCode = std::string;

BOOST_DEFINE_FIXED_ENUM_CLASS(Format, std::uint8_t, mixer, swiss, round_robin, knockout, arena)
BOOST_DEFINE_FIXED_ENUM_CLASS(Phase, std::uint8_t, gathering, running, paused, last_call, ended)
// How a meeting was decided.
BOOST_DEFINE_FIXED_ENUM_CLASS(How, std::uint8_t, played, conceded, time_up, reported, forfeit, host, bye, called_off)
BOOST_DEFINE_FIXED_ENUM_CLASS(MeetingStatus, std::uint8_t, queued, called, playing, reported, disputed, over)
BOOST_DEFINE_FIXED_ENUM_CLASS(GuestStatus, std::uint8_t, waiting, called, playing, chatting, resting, out, done, left,
                              removed, expected)
// Why a guest is waiting.
BOOST_DEFINE_FIXED_ENUM_CLASS(Why, std::uint8_t, not_started, paused, nobody_free, met_them_all, no_table, bye,
                              round_in_play, next_round)
BOOST_DEFINE_FIXED_ENUM_CLASS(MatchStatus, std::uint8_t, upcoming, playing, replaying, awaits_host, decided, walkover,
                              bye, empty)
// What a round robin does with the games of a guest who did not complete it.
BOOST_DEFINE_FIXED_ENUM_CLASS(WithdrawnGames, std::uint8_t, struck_out, forfeited)
BOOST_DEFINE_FIXED_ENUM_CLASS(ExportKind, std::uint8_t, standings_csv, games_csv, json)
// Why a connection stops following an event: the event was deleted, or the host's secret was replaced.
BOOST_DEFINE_FIXED_ENUM_CLASS(CloseReason, std::uint8_t, deleted, replaced)

BOOST_DEFINE_FIXED_ENUM_CLASS(Theme, std::uint8_t, light, dark)
// The pictures that a host may give an event.
BOOST_DEFINE_FIXED_ENUM_CLASS(PictureKind, std::uint8_t, logo, sponsor_logo)
// What a visitor's screen shows.
BOOST_DEFINE_FIXED_ENUM_CLASS(ViewKind, std::uint8_t, games, finished, standings, game, tablet)

// The editions of the rules for points, tie-breaks and places. An event keeps the one that it ended under, so a change
// that could move anyone's place needs a new edition.
BOOST_DEFINE_FIXED_ENUM_CLASS(Scoring, std::uint8_t, first, second)
inline constexpr Scoring latest_scoring = Scoring::second;

// Points are counted in whole quarters, so that equal scores compare equal. A tie-break can need a quarter, because it
// takes half of an opponent's half point.
struct Points {
  int quarters{};

  static constexpr int for_a_win = 4;

  [[nodiscard]] std::string text() const {
    constexpr std::array fractions{"", ".25", ".5", ".75"};
    return std::to_string(quarters / for_a_win) + fractions.at(quarters % for_a_win);
  }
  auto operator<=>(const Points&) const = default;
};
void write_json(std::same_as<JsonWriter> auto& out, const Points& points) { out.raw(points.text()); }

}  // namespace pitstone
