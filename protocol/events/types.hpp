// The small values that events share, and how each is spelt. docs/reference/events.md says what each means.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/types.hpp"

namespace pitstone {

// Both count from 1.
using GuestNumber = int;
using MeetingNumber = int;

enum class Format : std::uint8_t { mixer, swiss, round_robin, knockout };
enum class Phase : std::uint8_t { gathering, running, paused, last_call, ended };
enum class How : std::uint8_t { played, conceded, time_up, reported, forfeit, host, bye, called_off };
enum class MeetingStatus : std::uint8_t { queued, called, playing, reported, disputed, over };
enum class GuestStatus : std::uint8_t {
  waiting,
  called,
  playing,
  chatting,
  resting,
  out,
  done,
  left,
  removed,
  expected,
};
enum class Why : std::uint8_t {
  not_started,
  paused,
  nobody_free,
  met_them_all,
  no_table,
  bye,
  round_in_play,
  next_round,
};
enum class MatchStatus : std::uint8_t { upcoming, playing, replaying, awaits_host, decided, walkover, bye, empty };
// What a round robin does with the games of a guest who did not complete it.
enum class WithdrawnGames : std::uint8_t { struck_out, forfeited };
// The editions of the rules for points, tie-breaks and places. An event keeps the one that it ended under, so a change
// that could move anyone's place needs a new edition.
enum class Scoring : std::uint8_t { first, second };
inline constexpr Scoring latest_scoring = Scoring::second;
enum class ExportKind : std::uint8_t { standings_csv, games_csv, json };
enum class CloseReason : std::uint8_t { deleted, replaced };

template <>
inline constexpr std::array spellings<Format>{"mixer", "swiss", "round_robin", "knockout"};
template <>
inline constexpr std::array spellings<Phase>{"gathering", "running", "paused", "last_call", "ended"};
template <>
inline constexpr std::array spellings<How>{"played",  "conceded", "time_up", "reported",
                                           "forfeit", "host",     "bye",     "called_off"};
template <>
inline constexpr std::array spellings<MeetingStatus>{"queued", "called", "playing", "reported", "disputed", "over"};
template <>
inline constexpr std::array spellings<GuestStatus>{"waiting", "called", "playing", "chatting", "resting",
                                                   "out",     "done",   "left",    "removed",  "expected"};
template <>
inline constexpr std::array spellings<Why>{"not_started", "paused", "nobody_free",   "met_them_all",
                                           "no_table",    "bye",    "round_in_play", "next_round"};
template <>
inline constexpr std::array spellings<MatchStatus>{"upcoming", "playing",  "replaying", "awaits_host",
                                                   "decided",  "walkover", "bye",       "empty"};
template <>
inline constexpr std::array spellings<WithdrawnGames>{"struck_out", "forfeited"};
template <>
inline constexpr std::array spellings<Scoring>{"first", "second"};
template <>
inline constexpr std::array spellings<ExportKind>{"standings_csv", "games_csv", "json"};
template <>
inline constexpr std::array spellings<CloseReason>{"deleted", "replaced"};

// Exact, so that ties are ties. Half of a drawn opponent's half point is a quarter.
struct Points {
  int quarters{};

  static constexpr int for_a_win = 4;

  [[nodiscard]] std::string text() const {
    constexpr std::array fractions{"", ".25", ".5", ".75"};
    return std::to_string(quarters / for_a_win) + fractions.at(quarters % for_a_win);
  }
  auto operator<=>(const Points&) const = default;
};

struct EventSettings {
  std::string title;
  std::string welcome;
  std::string game;
  Format format = Format::mixer;
  int games = 1;
  int rounds = 5;
  std::vector<GuestNumber> seeds;  // Of a knockout, strongest first.
  std::optional<TimeControl> clock;
  std::optional<Millis> time_limit;
  std::optional<Millis> round_break;
  std::optional<int> tables;
  std::vector<int> boards;  // In order.
  bool hide_scores = false;
  bool approve_names = false;
  bool locked = false;
  bool talk = true;
  bool show_landings = true;
  bool wall_evaluation = false;
  std::vector<std::string> prompts;
  std::optional<int> featured;
  std::optional<std::string> address;

  bool operator==(const EventSettings&) const = default;
};

// Calls `visit(key, pointer to member)`, with each setting's key on the wire.
template <class Visit>
void for_each_setting(const Visit& visit) {
  visit("title", &EventSettings::title);
  visit("welcome", &EventSettings::welcome);
  visit("game", &EventSettings::game);
  visit("format", &EventSettings::format);
  visit("games", &EventSettings::games);
  visit("rounds", &EventSettings::rounds);
  visit("seeds", &EventSettings::seeds);
  visit("clock", &EventSettings::clock);
  visit("time_limit_ms", &EventSettings::time_limit);
  visit("break_ms", &EventSettings::round_break);
  visit("tables", &EventSettings::tables);
  visit("boards", &EventSettings::boards);
  visit("hide_scores", &EventSettings::hide_scores);
  visit("approve_names", &EventSettings::approve_names);
  visit("locked", &EventSettings::locked);
  visit("talk", &EventSettings::talk);
  visit("show_landings", &EventSettings::show_landings);
  visit("wall_evaluation", &EventSettings::wall_evaluation);
  visit("prompts", &EventSettings::prompts);
  visit("featured", &EventSettings::featured);
  visit("address", &EventSettings::address);
}

}  // namespace pitstone
