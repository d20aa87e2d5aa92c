// The small values that requests, answers and rooms share, and how each is spelt.
#pragma once

#include <pitstone/game.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/bots.hpp"
#include "protocol/limits.hpp"

namespace pitstone {

using PlayerId = std::string;
using TableCode = std::string;
using EventCode = std::string;
// Names a key without giving it away. That of a person's first device is also their PlayerId.
using KeyId = std::string;

inline constexpr std::array both_seats{Seat::south, Seat::north};

enum class Opponent : std::uint8_t { a_friend, local, anyone, bot };
enum class Status : std::uint8_t { waiting, playing, over };
enum class You : std::uint8_t { south, north, both };
enum class OfferKind : std::uint8_t { draw, takeback, rematch, stop, teaching };
enum class NoteKind : std::uint8_t { takeback, carried, invited, reclaimed, teaching, granted };
enum class Reaction : std::uint8_t { hello, good_luck, nice_move, oops, thanks, good_game };
enum class SeatWish : std::uint8_t { south, north, random };
// What can prove who someone is: a device's token, a recovery key, or a link that adds one device.
enum class KeyKind : std::uint8_t { device, recovery, link };
// Of someone's request for a seat, or for a place at an event, whose key they have lost.
enum class RequestState : std::uint8_t { open, granted, declined };
// What a person is to a table or an event, besides a player or a guest.
enum class Role : std::uint8_t {
  host,
  earlier,    // They had a seat or a place, and it went to another device with their say or the host's.
  displaced,  // They had one, and it was given to someone who asked for it.
  asking,
  answering,  // Someone has asked for their opponent's seat.
};

enum class ErrorCode : std::uint8_t {
  bad_request,
  hello_first,
  no_such_table,
  not_seated,
  not_started,
  game_over,
  stale_ply,
  not_your_turn,
  illegal_move,
  not_allowed,
  bad_pass,
  too_many,
  rate_limited,
  unavailable,
  no_such_event,
  not_host,
  not_guest,
  bad_record,
};

struct TimeControl {
  Millis initial{};
  Millis increment{};

  bool operator==(const TimeControl&) const = default;
};

struct OpenOffer {
  OfferKind what{};
  Seat by{};

  bool operator==(const OpenOffer&) const = default;
};

// Something besides a move that the history shows. It happened before move `ply`.
struct Note {
  int ply{};
  NoteKind kind{};
  Seat seat{};
};

// The running score of a chain of rematches.
struct Series {
  PerSeat<int> wins;
  int draws{};

  bool operator==(const Series&) const = default;
};

// Spellings, in the order of the enumerators.
template <class Enum>
inline constexpr std::array<const char*, 0> spellings{};
template <>
inline constexpr std::array spellings<Seat>{"south", "north"};
template <>
inline constexpr std::array spellings<Result>{"south", "north", "draw"};
template <>
inline constexpr std::array spellings<Step::Kind>{"lift", "drop", "capture", "sweep", "place"};
template <>
inline constexpr std::array spellings<Mark::Kind>{"house", "blocked"};
template <>
inline constexpr std::array spellings<Stores>{"score", "captures", "reserves", "none"};
template <>
inline constexpr std::array spellings<Choice::Kind>{"direction", "kichwa", "stop", "safari", "take"};
template <>
inline constexpr std::array spellings<Opponent>{"friend", "local", "anyone", "bot"};
template <>
inline constexpr std::array spellings<Status>{"waiting", "playing", "over"};
template <>
inline constexpr std::array spellings<You>{"south", "north", "both"};
template <>
inline constexpr std::array spellings<OfferKind>{"draw", "takeback", "rematch", "stop", "teaching"};
template <>
inline constexpr std::array spellings<NoteKind>{"takeback", "carried", "invited", "reclaimed", "teaching", "granted"};
template <>
inline constexpr std::array spellings<Reaction>{"hello", "good_luck", "nice_move", "oops", "thanks", "good_game"};
template <>
inline constexpr std::array spellings<SeatWish>{"south", "north", "random"};
template <>
inline constexpr std::array spellings<KeyKind>{"device", "recovery", "link"};
template <>
inline constexpr std::array spellings<RequestState>{"open", "granted", "declined"};
template <>
inline constexpr std::array spellings<Role>{"host", "earlier", "displaced", "asking", "answering"};
template <>
inline constexpr std::array spellings<ErrorCode>{
    "bad_request",  "hello_first",   "no_such_table", "not_seated",  "not_started", "game_over",
    "stale_ply",    "not_your_turn", "illegal_move",  "not_allowed", "bad_pass",    "too_many",
    "rate_limited", "unavailable",   "no_such_event", "not_host",    "not_guest",   "bad_record"};

template <class Enum>
constexpr std::string_view spell(Enum value) {
  return spellings<Enum>.at(static_cast<std::size_t>(value));
}

template <class Enum>
constexpr std::optional<Enum> from_spelling(std::string_view word) {
  for (std::size_t index = 0; index < spellings<Enum>.size(); ++index) {
    if (word == spellings<Enum>[index]) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

template <class... Kinds, class Variant>
bool is(const Variant& variant) {
  return (std::holds_alternative<Kinds>(variant) || ...);
}

// For sentences.
inline std::string title(Seat seat) { return seat == Seat::south ? "South" : "North"; }

}  // namespace pitstone
