// The entries of an event's journal. They record outcomes, such as who was paired, so that a later change to the
// pairing rules cannot rewrite a past event. No entry holds a guest's name, because names must be erasable.
#pragma once

#include <variant>

#include "protocol/clubs/types.hpp"
#include "protocol/events/settings.hpp"
#include "server/table/entries.hpp"

namespace pitstone {

// Whether a guest is present and wants to play. It is independent of whether they are in a meeting now.
enum class GuestState : std::uint8_t { expected, ready, chatting, resting, left, removed };

template <>
inline constexpr std::array spellings<GuestState>{"expected", "ready", "chatting", "resting", "left", "removed"};

// Why a guest's place moved to another phone. Joining, and using a pass from the host, have no cause.
enum class PhoneCause : std::uint8_t { granted, reclaimed };

template <>
inline constexpr std::array spellings<PhoneCause>{"granted", "reclaimed"};

// The score of one game on screen. As everywhere in a meeting, "south" is the guest who started its first game.
struct GameScore {
  Result result{};
  PerSeat<int> stones;
};

// Names one guest of one evening, as "CODE-17". A member of a club is all the visits that are known to be one person's.
using Visit = std::string;

inline Visit visit_of(const EventCode& event, GuestNumber guest) { return event + "-" + std::to_string(guest); }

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
  bool repeat{};  // The host retried with the former secret, which therefore stays the former one.
};
// Adds another secret that opens the desk. Replacing the main secret revokes it.
struct SecretAdded {
  std::string secret_hash;
};
// Lets a person open the desk from any of their devices, without a secret.
struct HostAdded {
  PlayerId player;
};
struct PhaseSet {
  Phase phase{};
  std::optional<Scoring> scoring;  // Set when the event ends. If it is missing then, Scoring::first applies.
};
struct RoundBegan {
  // A knockout's bracket for this round: see formats/bracket.hpp. Journals from release 0.1.0 do not have it.
  std::optional<std::vector<GuestNumber>> lines;
};
struct Announced {
  std::string text;
};

// The picture itself is stored apart, so that a replaced one takes no space.
struct PictureSet {
  PictureKind picture{};
  std::optional<std::string> digest;  // Empty if the picture is removed.
};

struct Arrived {
  GuestState state{};
  bool approved{};
  std::optional<std::string> once;  // The id of the host's request that added the guest, to detect a retry.
};
struct PhoneSet {
  GuestNumber guest{};
  PlayerId player;  // Empty if the guest is left without a phone.
  std::optional<PhoneCause> cause;
};
// Someone who has lost their device's key asks for a place that they say is theirs. Requests are numbered from 1.
struct PlaceRequested {
  PlayerId player;
  std::optional<GuestNumber> guest;  // Empty unless exactly one guest has the name that was given.
};
struct RequestDeclined {
  PlayerId player;
};
struct StateSet {
  GuestNumber guest{};
  GuestState state{};
  bool again{};
};
// Withdrawing approval marks the guest's name as hidden by the host. With `waits`, the name goes back among those that
// the host has yet to approve instead.
struct Approved {
  GuestNumber guest{};
  bool approved{};
  bool waits{};
};
struct PassIssued {
  GuestNumber guest{};
  std::string hash;
  Millis expires{};  // Wall time.
};

struct Paired {
  int round{};
  GuestNumber south{};
  std::optional<GuestNumber> north;  // Empty for a bye.
};
// The meeting is sent to the physical table with that `number`. A second such entry moves it from a wooden board to the
// tablet that the table has been given since.
struct Called {
  MeetingNumber meeting{};
  int number{};
  bool board{};
  bool tablet{};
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
// One of the two guests asked for a different partner, so the mixer avoids pairing them again.
struct Skipped {
  MeetingNumber meeting{};
};
// Ends a meeting. A second such entry for the same meeting corrects the first.
struct Settled {
  MeetingNumber meeting{};
  std::optional<Result> result;
  How how{};
};
// It is about the meeting's current game.
struct Ruled {
  MeetingNumber meeting{};
  Ruling ruling;
  std::string once;
};

struct DoorsOpened {};
// The event could not start at its time, and is left for a host to start.
struct StartMissed {};
// Gives a numbered table a new tablet, which takes over any game there. Nobody has the key of one that is `revoked`, so
// such a game waits for the host.
struct TabletSet {
  int number{};
  PlayerId player;
  bool revoked{};
};

// From here on the evening's hosts are the club's. In a club's own journal, `club` is the journal's code.
struct JoinedClub {
  EventCode club;
};
struct RanAgain {
  EventCode next;
  std::string once;
};
// The guest is the person who made these visits. With none, only the guest's phone says who they are.
struct Recognised {
  GuestNumber guest{};
  std::vector<Visit> visits;
};
// Only a club's own journal has these two.
struct ClubConfigured {
  bool member_names{};
  std::vector<Season> seasons;  // The earliest first.

  bool operator==(const ClubConfigured&) const = default;
};
struct NamingChosen {
  PlayerId player;
  bool allowed{};
};

}  // namespace event_fact

using EventFact =
    std::variant<event_fact::Opened, event_fact::Configured, event_fact::SecretReplaced, event_fact::PhaseSet,
                 event_fact::RoundBegan, event_fact::Announced, event_fact::Arrived, event_fact::PhoneSet,
                 event_fact::StateSet, event_fact::Approved, event_fact::PassIssued, event_fact::Paired,
                 event_fact::Called, event_fact::GameOpened, event_fact::Sat, event_fact::GameEnded,
                 event_fact::Reported, event_fact::Skipped, event_fact::Settled, event_fact::SecretAdded,
                 event_fact::HostAdded, event_fact::PlaceRequested, event_fact::RequestDeclined, event_fact::PictureSet,
                 event_fact::Ruled, event_fact::DoorsOpened, event_fact::StartMissed, event_fact::TabletSet,
                 event_fact::JoinedClub, event_fact::RanAgain, event_fact::Recognised, event_fact::ClubConfigured,
                 event_fact::NamingChosen, fact::Merged>;

struct EventEntry {
  Moment at;
  EventFact fact;
};

}  // namespace pitstone
