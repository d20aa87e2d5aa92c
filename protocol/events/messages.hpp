// What the server says of an event, as plain values for encode(). Two that compare equal are not worth sending twice.
#pragma once

#include "protocol/events/types.hpp"
#include "protocol/tables/messages.hpp"

namespace pitstone::message {

// When something is due. It is sent as the time left, which clients count down, so time passing is no change.
struct Countdown {
  Millis due{};

  bool operator==(const Countdown&) const = default;
};

struct Meeting {
  MeetingNumber meeting{};
  int round{};
  std::optional<int> number;
  bool board{};
  Guest south;
  std::optional<Guest> north;
  MeetingStatus status{};
  std::optional<TableCode> table;
  std::vector<TableCode> tables;
  PerSeat<bool> seated;
  PerSeat<bool> here;
  PerSeat<std::optional<Result>> reports;
  std::optional<Countdown> time_left;
  std::optional<std::string> prompt;
  std::optional<Result> result;
  std::optional<How> how;
  std::optional<PerSeat<int>> stones;
  bool replay{};
  bool awaits_host{};
  bool struck_out{};

  bool operator==(const Meeting&) const = default;
};

struct Placing {
  int place{};
  Guest guest;
  Points points;
  int wins{};
  int draws{};
  int losses{};
  Points buchholz;
  Points sonneborn_berger;

  [[nodiscard]] int played() const { return wins + draws + losses; }
  bool operator==(const Placing&) const = default;
};

struct Withdrawal {
  Guest guest;
  WithdrawnGames games{};

  bool operator==(const Withdrawal&) const = default;
};

// Two places in a bracket. It may take several meetings to decide, or none.
struct Match {
  std::optional<Guest> upper;
  std::optional<Guest> lower;
  MatchStatus status{};
  std::optional<MeetingNumber> meeting;
  std::optional<GuestNumber> winner;

  bool operator==(const Match&) const = default;
};

struct Bracket {
  std::vector<std::vector<Match>> rounds;
  std::optional<Guest> champion;

  bool operator==(const Bracket&) const = default;
};

struct Announcement {
  int number{};
  std::string text;

  bool operator==(const Announcement&) const = default;
};

// The part that is the same for everyone.
struct EventOverview {
  EventCode event;
  std::string title;
  std::string welcome;
  std::string game;
  Format format{};
  std::optional<TimeControl> clock;
  int games{};
  bool hide_scores{};
  bool wall_evaluation{};
  bool locked{};
  bool admits_listed{};
  std::optional<Millis> time_limit;
  Phase phase{};
  int round{};
  std::optional<int> rounds;
  std::optional<int> final_round;
  std::optional<Countdown> next_round;
  std::optional<Announcement> announcement;
  std::optional<std::string> share_url;

  bool operator==(const EventOverview&) const = default;
};

struct GuestView {
  Guest guest;
  bool approved{};
  GuestStatus status{};
  std::optional<Why> why;
  bool resting_next{};
  bool again{};
  std::optional<Meeting> meeting;
  std::optional<Points> points;
  std::optional<int> place;
  int unplayed_wins{};
  std::vector<Meeting> history;

  bool operator==(const GuestView&) const = default;
};

struct OwnRequest {
  int request{};
  RequestState state{};

  bool operator==(const OwnRequest&) const = default;
};

// What one reader has asked for, or may take back, whether or not they are a guest.
struct PlaceClaims {
  std::optional<OwnRequest> request;
  std::optional<Guest> reclaim;

  bool operator==(const PlaceClaims&) const = default;
};

struct Counts {
  int guests{};
  int playing{};
  int introductions{};
  int stones{};

  bool operator==(const Counts&) const = default;
};

struct Wall {
  Counts counts;
  std::vector<Meeting> meetings;
  std::optional<Countdown> time_left;
  std::optional<int> featured;
  std::optional<std::vector<Placing>> standings;
  std::vector<Withdrawal> withdrawals;
  std::vector<std::string> prompts;

  bool operator==(const Wall&) const = default;
};

struct DeskGuest {
  Guest guest;
  bool approved{};
  GuestStatus status{};
  std::optional<Why> why;
  bool phone{};
  bool here{};
  bool gone{};
  std::optional<MeetingNumber> meeting;
  std::optional<int> level;
  bool granted{};
  bool hidden{};
  std::string key;
  bool namesake{};

  bool operator==(const DeskGuest&) const = default;
};

struct DeskRequest {
  int request{};
  std::optional<GuestNumber> guest;

  bool operator==(const DeskRequest&) const = default;
};

struct Desk {
  EventSettings settings;
  std::vector<std::string> addresses;
  int tests{};
  Counts counts;
  std::optional<Countdown> time_left;
  std::vector<DeskGuest> guests;
  std::vector<Meeting> meetings;
  std::vector<Placing> standings;
  std::vector<Withdrawal> withdrawals;
  std::vector<DeskRequest> requests;
  bool last_round{};
  bool can_reopen{};
  Scoring scoring{};

  bool operator==(const Desk&) const = default;
};

// Borrows its parts, which are large and shared between readers. Null for those that this reader does not get.
struct Event {
  const EventOverview* about{};
  std::int64_t seq{};
  const GuestView* you{};
  const Wall* wall{};
  const Desk* desk{};
  std::string host_secret;
  Millis now{};
  PlaceClaims claims;
  const Bracket* bracket{};
};

struct EventClosed {
  EventCode event;
  CloseReason reason{};
};

struct ListedName {
  std::string name;
  bool added{};
};

struct GuestList {
  EventCode event;
  std::vector<ListedName> names;
};

struct GuestPass {
  EventCode event;
  GuestNumber guest{};
  std::string pass;
  Millis expires_in{};
};

struct Meetings {
  EventCode event;
  GuestNumber guest{};
  std::vector<Meeting> meetings;
  Millis now{};
};

// Everything that a host may take away.
struct EventRecord {
  EventCode event;
  EventSettings settings;
  std::vector<Placing> standings;
  std::vector<Meeting> meetings;
  Millis now{};
  std::vector<Withdrawal> withdrawals;
};

}  // namespace pitstone::message
