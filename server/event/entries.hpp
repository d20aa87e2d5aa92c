// The facts in an event's journal. They record outcomes, such as who was paired, so a later change to pairing cannot
// rewrite a past evening. None holds a guest's name.
#pragma once

#include <variant>

#include "protocol/events/types.hpp"
#include "server/table/entries.hpp"

namespace pitstone {

// What a guest wants, whether or not they are in a meeting just now.
enum class GuestState : std::uint8_t { expected, ready, chatting, resting, left, removed };

template <>
inline constexpr std::array spellings<GuestState>{"expected", "ready", "chatting", "resting", "left", "removed"};

// Why a guest's place went to another phone, if it was not by joining or by the host's pass.
enum class PhoneCause : std::uint8_t { granted, reclaimed };

template <>
inline constexpr std::array spellings<PhoneCause>{"granted", "reclaimed"};

// One game on screens. As everywhere in a meeting, "south" is the guest who started its first game.
struct GameScore {
  Result result{};
  PerSeat<int> stones;
};

namespace event_fact {

struct Opened {
  EventSettings settings;
  std::string secret_hash;
};
struct Configured {
  EventSettings settings;
};
struct SecretReplaced {
  std::string secret_hash;
  PlayerId by;
  bool repeat{};  // Asked with the former secret, which stays the former one.
};
// One more secret opens the desk, until the secret is replaced.
struct SecretAdded {
  std::string secret_hash;
};
// A person opens the desk from any of their devices, with no secret.
struct HostAdded {
  PlayerId player;
};
struct PhaseSet {
  Phase phase{};
  std::optional<Scoring> scoring;  // With an ending. One that has none was made under the first edition.
};
struct RoundBegan {
  // A knockout's bracket for this round, from the top: see formats/bracket.hpp. Older journals have none.
  std::optional<std::vector<GuestNumber>> lines;
};
struct Announced {
  std::string text;
};

struct Arrived {
  GuestState state{};
  bool approved{};
  std::optional<std::string> once;  // The name of the host's request that added them, if it had one.
};
struct PhoneSet {
  GuestNumber guest{};
  PlayerId player;  // Empty for none.
  std::optional<PhoneCause> cause;
};
// Someone who has lost their key says that a place is theirs. Requests are numbered from 1.
struct PlaceRequested {
  PlayerId player;
  std::optional<GuestNumber> guest;  // None unless exactly one guest has the name that they gave.
};
struct RequestDeclined {
  PlayerId player;
};
struct StateSet {
  GuestNumber guest{};
  GuestState state{};
  bool again{};
};
struct Approved {
  GuestNumber guest{};
  bool approved{};
};
struct PassIssued {
  GuestNumber guest{};
  std::string hash;
  Millis expires{};  // Wall time.
};

struct Paired {
  int round{};
  GuestNumber south{};
  std::optional<GuestNumber> north;  // None for a bye.
};
struct Called {
  MeetingNumber meeting{};
  int number{};
  bool board{};
};
struct GameOpened {
  MeetingNumber meeting{};
  TableCode table;
};
struct Sat {
  MeetingNumber meeting{};
  Seat side{};
};
struct GameEnded {
  MeetingNumber meeting{};
  GameScore score;
};
struct Reported {
  MeetingNumber meeting{};
  Seat side{};
  Result result{};
};
// One of the two asked for someone else, so they are not paired again at once.
struct Skipped {
  MeetingNumber meeting{};
};
// A later one for the same meeting is a correction.
struct Settled {
  MeetingNumber meeting{};
  std::optional<Result> result;
  How how{};
};

}  // namespace event_fact

using EventFact =
    std::variant<event_fact::Opened, event_fact::Configured, event_fact::SecretReplaced, event_fact::PhaseSet,
                 event_fact::RoundBegan, event_fact::Announced, event_fact::Arrived, event_fact::PhoneSet,
                 event_fact::StateSet, event_fact::Approved, event_fact::PassIssued, event_fact::Paired,
                 event_fact::Called, event_fact::GameOpened, event_fact::Sat, event_fact::GameEnded,
                 event_fact::Reported, event_fact::Skipped, event_fact::Settled, event_fact::SecretAdded,
                 event_fact::HostAdded, event_fact::PlaceRequested, event_fact::RequestDeclined, fact::Merged>;

struct EventEntry {
  Moment at;
  EventFact fact;
};

}  // namespace pitstone
