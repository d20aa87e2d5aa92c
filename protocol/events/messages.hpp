// What the server says about an event. docs/reference/events.md says what each field means.
//
// The parts can be compared, so that a reader is not sent a message in which nothing has changed.
#pragma once

#include <algorithm>
#include <memory>

#include "protocol/events/settings.hpp"
#include "protocol/people/name_keys.hpp"
#include "protocol/tables/messages.hpp"

namespace pitstone::message {

// The time at which something is due. It is sent as the time left at the message's `sent_at`, and clients count down
// by themselves. It holds the due time so that the mere passing of time does not count as a change.
struct Countdown {
  Millis due{};

  bool operator==(const Countdown&) const = default;
};
void write_json(std::same_as<JsonWriter> auto& out, const Countdown& countdown) {
  out.value(std::max(countdown.due - out.now, Millis(0)));
}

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
  std::optional<PerSeat<int>> wins;
  bool tablet{};
  bool paused{};

  bool operator==(const Meeting&) const = default;
};
JSON_OBJECT(Meeting, meeting, round, number, board, south, north, status, table, tables,
            ("game", std::max<std::size_t>(self.tables.size(), 1)), seated, here, reports,
            ("time_left_ms", self.time_left), prompt, result, how, stones, replay, awaits_host, struck_out, wins,
            tablet, paused)

// One row of the standings.
struct Placing {
  int place{};
  Guest guest;
  Points points;
  int wins{};
  int draws{};
  int losses{};
  Points buchholz;
  Points sonneborn_berger;
  bool streak{};

  [[nodiscard]] int played() const { return wins + draws + losses; }
  bool operator==(const Placing&) const = default;
};
JSON_OBJECT(Placing, place, (flattened, self.guest), points, ("played", self.played()), wins, draws, losses, buchholz,
            sonneborn_berger, streak)

struct Withdrawal {
  Guest guest;
  WithdrawnGames games{};

  bool operator==(const Withdrawal&) const = default;
};
JSON_OBJECT(Withdrawal, (flattened, self.guest), games)

// Two opponents in a knockout's bracket. Deciding between them may take several meetings, or none.
struct Match {
  std::optional<Guest> upper;
  std::optional<Guest> lower;
  MatchStatus status{};
  std::optional<MeetingNumber> meeting;
  std::optional<GuestNumber> winner;

  bool operator==(const Match&) const = default;
};
JSON_OBJECT(Match, upper, lower, status, meeting, winner)

struct Bracket {
  std::vector<std::vector<Match>> rounds;
  std::optional<Guest> champion;

  bool operator==(const Bracket&) const = default;
};
JSON_OBJECT(Bracket, rounds, champion)

struct Announcement {
  int number{};
  std::string text;

  bool operator==(const Announcement&) const = default;
};
JSON_OBJECT(Announcement, number, text)

// Where the host's pictures are served, relative to the server's address.
struct PicturePaths {
  std::optional<std::string> logo;
  std::optional<std::string> sponsor_logo;

  bool operator==(const PicturePaths&) const = default;
};
JSON_OBJECT(PicturePaths, logo, sponsor_logo)

struct ClubOfEvent {
  EventCode club;
  std::string name;

  bool operator==(const ClubOfEvent&) const = default;
};
JSON_OBJECT(ClubOfEvent, club, name)

// The part of the `event` message that is the same for every reader.
struct EventOverview {
  EventCode event;
  PublicSettings settings;
  bool admits_listed{};  // The event is locked, but people on its guest list can still join.
  Phase phase{};
  int round{};
  std::optional<int> rounds;
  std::optional<int> final_round;
  std::optional<Countdown> next_round;
  std::optional<Announcement> announcement;
  std::optional<std::string> share_url;
  WatchCode watch;
  PicturePaths pictures;
  bool doors_open{};
  std::optional<Countdown> ends;
  std::optional<ClubOfEvent> club;

  bool operator==(const EventOverview&) const = default;
};
JSON_OBJECT(EventOverview, event, (flattened, self.settings), ("scored", is_scored(self.settings.values.game)),
            admits_listed, phase, round, rounds, final_round, ("next_round_in_ms", self.next_round), announcement,
            share_url, watch, (flattened, self.pictures), doors_open, ("ends_in_ms", self.ends),
            ("club", self.club, omitted_if_empty))

// What a guest is told about themselves.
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
  bool streak{};
  // It is long and seldom changes, so it is shared, and compared by address.
  std::shared_ptr<const std::vector<Meeting>> history;

  bool operator==(const GuestView&) const = default;
};
JSON_OBJECT(GuestView, (flattened, self.guest), approved, status, why, resting_next, again,
            ("table", self.meeting && !self.meeting->tablet ? self.meeting->table : std::nullopt), meeting, points,
            place, unplayed_wins, streak, ("history", self.history.get()))

// The reader's own request for a guest's place.
struct OwnRequest {
  int request{};
  RequestState state{};

  bool operator==(const OwnRequest&) const = default;
};
JSON_OBJECT(OwnRequest, request, state)

// The place that the reader has asked for, the one that they may take back, and the name that the club knows them by.
// They need not be a guest.
struct PlaceClaims {
  std::optional<OwnRequest> request;
  std::optional<Guest> reclaim;
  std::optional<std::string> regular;

  bool operator==(const PlaceClaims&) const = default;
};
JSON_OBJECT(PlaceClaims, request, reclaim, ("regular", self.regular, omitted_if_empty))

struct Counts {
  int guests{};
  int playing{};
  int introductions{};
  int stones{};

  bool operator==(const Counts&) const = default;
};
JSON_OBJECT(Counts, guests, playing, introductions, stones)

// Two guests who have sat down together.
struct Introduction {
  Guest south;
  Guest north;

  bool operator==(const Introduction&) const = default;
};
JSON_OBJECT(Introduction, south, north)

// What the room's big screen shows.
struct Wall {
  Counts counts;
  std::vector<Meeting> meetings;
  std::optional<Countdown> time_left;
  std::optional<int> featured;
  std::optional<std::vector<Placing>> standings;
  std::vector<Withdrawal> withdrawals;
  std::vector<std::string> prompts;
  std::vector<Guest> arrivals;
  std::vector<Introduction> met;

  bool operator==(const Wall&) const = default;
};
JSON_OBJECT(Wall, counts, meetings, ("time_left_ms", self.time_left), featured, standings, withdrawals, prompts,
            arrivals, met)

// Someone who has been to another of the club's evenings.
struct Member {
  std::string member;
  std::string name;
  int evenings{};
  Millis last_came{};  // Wall time.

  bool operator==(const Member&) const = default;
};
JSON_OBJECT(Member, member, name, evenings, ("last_came_ms", self.last_came))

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
  std::optional<Member> member;
  bool recognised{};

  bool operator==(const DeskGuest&) const = default;
};
JSON_OBJECT(DeskGuest, (flattened, self.guest), approved, status, why, phone, here, gone, level, meeting, granted,
            hidden, key, namesake, member, recognised)

// A request for a guest's place that waits for the host's answer.
struct DeskRequest {
  int request{};
  std::optional<GuestNumber> guest;

  bool operator==(const DeskRequest&) const = default;
};
JSON_OBJECT(DeskRequest, request, guest)

// What the host is shown.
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
  std::vector<int> tablets;
  bool counted{};
  bool rated{};

  bool operator==(const Desk&) const = default;
};
JSON_OBJECT(Desk, settings, addresses, tests, counts, ("time_left_ms", self.time_left), guests, meetings, standings,
            withdrawals, requests, last_round, can_reopen, scoring, tablets, counted, rated)

// Text that is JSON already.
struct Encoded {
  std::string json;

  [[nodiscard]] bool empty() const { return json.empty(); }
};
void write_json(std::same_as<JsonWriter> auto& out, const Encoded& encoded) { out.raw(encoded.json); }

// The message points to its parts, because they are large and shared between readers. A part that this reader does not
// get is null.
struct Event {
  const EventOverview* about{};
  std::int64_t seq{};
  const GuestView* you{};
  const Wall* wall{};
  const Desk* desk{};
  std::string host_secret;
  Millis sent_at{};
  PlaceClaims claims;
  const Bracket* bracket{};
  Encoded changes;  // See list_changes.hpp.
};
JSON_TAGGED(Event, "event", (flattened, *self.about), seq, you, (flattened, self.claims),
            ("bracket", self.bracket, omitted_if_empty), ("wall", self.wall, omitted_if_empty),
            ("desk", self.desk, omitted_if_empty), ("host_secret", self.host_secret, omitted_if_empty),
            ("changes", self.changes, omitted_if_empty))

struct EventClosed {
  EventCode event;
  CloseReason reason{};
};
JSON_TAGGED(EventClosed, "event_closed", event, reason)

struct ListedName {
  std::string name;
  bool added{};
};
JSON_OBJECT(ListedName, name, added, ("key", name_key(self.name)))

struct GuestList {
  EventCode event;
  std::vector<ListedName> names;
};
JSON_TAGGED(GuestList, "guest_list", event, names)

struct GuestPass {
  EventCode event;
  GuestNumber guest{};
  std::string pass;
  Millis expires_in{};
};
JSON_TAGGED(GuestPass, "guest_pass", event, guest, pass, ("expires_in_ms", self.expires_in))

struct TabletKey {
  EventCode event;
  int number{};
  std::string key;
};
JSON_TAGGED(TabletKey, "tablet_key", event, number, key)

// One guest's meetings, for the desk.
struct Meetings {
  EventCode event;
  GuestNumber guest{};
  std::vector<Meeting> meetings;
  Millis sent_at{};
};
JSON_TAGGED(Meetings, "meetings", event, guest, meetings)

// Everything that a host's exports are made from.
struct EventRecord {
  EventCode event;
  EventSettings settings;
  std::vector<Placing> standings;
  std::vector<Meeting> meetings;
  Millis sent_at{};
  std::vector<Withdrawal> withdrawals;
};
JSON_OBJECT(EventRecord, event, settings, standings, withdrawals, meetings)

}  // namespace pitstone::message
