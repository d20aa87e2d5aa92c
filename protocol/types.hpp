// The small types that requests, messages and the server's own state have in common.
//
// An enumerator's name is its word in JSON, and many of those words are also stored. Renaming one changes the protocol.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/bots.hpp"
#include "protocol/engine_types.hpp"
#include "protocol/limits.hpp"

namespace pitstone {

using PlayerId = std::string;
using TableCode = std::string;
using EventCode = std::string;
// Identifies a key without revealing it. The id of a person's first device is also their PlayerId.
using KeyId = std::string;

inline constexpr std::array both_seats{Seat::south, Seat::north};

// C++ reserves the word "friend".
enum class Opponent : std::uint8_t { a_friend, local, anyone, bot };
template <>
inline constexpr std::array spellings<Opponent>{"friend", "local", "anyone", "bot"};

BOOST_DEFINE_FIXED_ENUM_CLASS(Status, std::uint8_t, waiting, playing, over)
// The seats that the reader of a message holds.
BOOST_DEFINE_FIXED_ENUM_CLASS(You, std::uint8_t, south, north, both)
BOOST_DEFINE_FIXED_ENUM_CLASS(OfferKind, std::uint8_t, draw, takeback, rematch, stop, teaching)
BOOST_DEFINE_FIXED_ENUM_CLASS(NoteKind, std::uint8_t, takeback, carried, invited, reclaimed, teaching, granted, paused,
                              resumed, time_added, arbiter_takeback)
BOOST_DEFINE_FIXED_ENUM_CLASS(Reaction, std::uint8_t, hello, good_luck, nice_move, oops, thanks, good_game)
// The seat that a table's creator asks for.
BOOST_DEFINE_FIXED_ENUM_CLASS(SeatWish, std::uint8_t, south, north, random)
// What can prove who someone is: a device's token, a recovery key, or a link that adds one device.
BOOST_DEFINE_FIXED_ENUM_CLASS(KeyKind, std::uint8_t, device, recovery, link)
// Someone who has lost their key can ask for their seat, or their place at an event. This is how that request stands.
BOOST_DEFINE_FIXED_ENUM_CLASS(RequestState, std::uint8_t, open, granted, declined)

// What ties a person to a table or an event, other than being a player or a guest there.
BOOST_DEFINE_FIXED_ENUM_CLASS(
    Role, std::uint8_t,
    host,       // They have kept the event's desk.
    earlier,    // They had a seat or a place, and it went to another device with their consent or the host's.
    displaced,  // They had a seat or a place, and it was given to someone who asked for it.
    asking,     // They have asked for a seat or a place.
    answering,  // Someone has asked for their opponent's seat.
    invited,    // They have been invited to the table, or offered a rematch of it.
    declined,   // They turned down their invitation to the table.
    member)     // They have told the club whether it may name them.

BOOST_DEFINE_FIXED_ENUM_CLASS(ErrorCode, std::uint8_t, bad_request, hello_first, no_such_table, not_seated, not_started,
                              game_over, stale_ply, not_your_turn, illegal_move, not_allowed, bad_pass, too_many,
                              rate_limited, unavailable, no_such_event, not_host, not_guest, bad_record, bad_picture,
                              picture_too_large, pictures_full)

struct TimeControl {
  Millis initial{};
  Millis increment{};
  // In a game by days, each move has this many. `initial` is then the same time, and there is no increment.
  std::optional<int> days;

  static TimeControl by_days(int days) { return {std::chrono::days(days), Millis(0), days}; }

  bool operator==(const TimeControl&) const = default;
};
JSON_OBJECT(TimeControl, ("initial_ms", self.initial), ("increment_ms", self.increment),
            ("days", self.days, omitted_if_empty))

// What someone says at a table.
using TalkWords = std::variant<Reaction, std::string>;

// An offer that waits for the other player's answer.
struct OpenOffer {
  OfferKind what{};
  Seat by{};

  bool operator==(const OpenOffer&) const = default;
};
JSON_OBJECT(OpenOffer, what, by)

// Something other than a move that a game's history shows. It happened before move `ply`.
struct Note {
  int ply{};
  NoteKind kind{};
  Seat seat{};
  std::optional<Millis> time;  // How much an arbiter added.
};
JSON_OBJECT(Note, ply, kind, seat, ("ms", self.time, omitted_if_empty))

// The running score of a chain of rematches.
struct Series {
  PerSeat<int> wins;
  int draws{};

  bool operator==(const Series&) const = default;
};
JSON_OBJECT(Series, (flattened, self.wins), draws)

// Says whether the variant holds one of these kinds.
template <class... Kinds, class Variant>
bool is(const Variant& variant) {
  return (std::holds_alternative<Kinds>(variant) || ...);
}

// A seat's name as a sentence has it.
inline std::string title(Seat seat) { return seat == Seat::south ? "South" : "North"; }

}  // namespace pitstone
