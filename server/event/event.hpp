// An event's state: what its journal adds up to, with its guests' names beside it. A plain value with no I/O.
#pragma once

#include <pitstone/game.hpp>

#include <deque>
#include <map>
#include <set>
#include <unordered_map>

#include "server/event/entries.hpp"

namespace pitstone {

class EventFormat;

struct Guest {
  GuestNumber number{};
  PlayerId player;  // Empty without a phone.
  bool approved{};
  bool hidden = false;  // The host has said that the name is not to be shown, whatever the settings.
  GuestState state{};
  Millis state_since{};
  Millis freed_at{};  // When their last meeting ended.
  bool again = false;
  bool had_last_game = false;
  bool missed_a_round = false;  // One began before they came, or while they were away.
  std::optional<MeetingNumber> current_meeting;
  std::vector<MeetingNumber> meetings;
  std::optional<event_fact::PassIssued> pass;
  int changes = 0;
  std::optional<std::string> added_by;    // As `once` in Arrived.
  std::vector<PlayerId> earlier_players;  // Those whose place it was before, oldest first.
  bool granted = false;                   // The present phone asked the host for the place.

  // These are not from the journal.
  bool forgotten = false;
  std::string name;
  std::string name_key;
  std::string look_key;
  bool has_namesake = false;  // Some other guest, shown or not, has the same name or one that looks like it.
  std::string public_name;    // What other guests and the wall are told.
  std::vector<std::string> former_names;  // Before the host renamed them, oldest first. Never shown.

  // A bot has one, in that it plays on screens.
  [[nodiscard]] bool has_phone() const { return !player.empty(); }
  [[nodiscard]] bool is_bot() const { return bot_level(player).has_value(); }
  [[nodiscard]] bool in_the_room() const {
    return state == GuestState::ready || state == GuestState::chatting || state == GuestState::resting;
  }
  // The name and the former names share the one stored text, so whatever erases a guest's name erases them all.
  [[nodiscard]] std::string stored_name() const;
  void set_name(std::string_view stored);
  void rename(const std::string& new_name);
};

struct Meeting {
  MeetingNumber number{};
  int round{};
  GuestNumber south{};
  std::optional<GuestNumber> north;

  std::optional<int> table_number;
  bool board = false;
  Millis called_at{};       // Moved on by the length of each pause.
  Millis game_called_at{};  // The same, for the game in hand.
  std::vector<TableCode> tables;
  PerSeat<bool> seated;
  bool begun = false;  // Both have been seated, or one has reported.
  std::vector<GameScore> games;
  PerSeat<std::optional<Result>> reports;
  Millis reported_at{};
  bool skipped = false;
  bool cancelled = false;  // Paired by hand, and called off before its round began.

  std::optional<How> how;
  std::optional<Result> result;

  [[nodiscard]] bool over() const { return how.has_value(); }
  // Two guests were brought together, and it was not called off.
  [[nodiscard]] bool counts() const { return north && how != How::called_off; }
  [[nodiscard]] bool was_played() const { return north && result && how != How::forfeit; }
  [[nodiscard]] GuestNumber guest(Seat side) const { return side == Seat::south ? south : north.value(); }
  [[nodiscard]] Seat side_of(GuestNumber guest) const { return guest == south ? Seat::south : Seat::north; }
  [[nodiscard]] GuestNumber opponent_of(GuestNumber one) const { return guest(other(side_of(one))); }
  [[nodiscard]] bool won_by(GuestNumber guest) const { return result == win_for(side_of(guest)); }
  // A report that the other guest has neither confirmed nor disputed.
  [[nodiscard]] std::optional<Result> lone_report() const;
  // The stones that its result rests on. None unless a game on screens has ended.
  [[nodiscard]] std::optional<PerSeat<int>> stones() const;
};

struct PlaceRequest {
  int number{};
  std::optional<GuestNumber> guest;
  bool declined = false;
  bool asker_forgotten = false;  // Not from the journal.

  [[nodiscard]] bool is_open() const { return !declined && !asker_forgotten; }
};

struct Event {
  EventCode code;
  std::int64_t seq = 0;  // The number of entries applied.
  EventSettings settings;
  const Game* game = nullptr;

  std::string secret_hash;
  std::set<std::string> added_secret_hashes;
  std::set<PlayerId> hosts;
  std::string former_secret_hash;
  PlayerId secret_replaced_by;
  int host_changes = 0;

  Phase phase = Phase::gathering;
  Millis phase_since{};
  int round = 0;
  int last_round = 0;    // During a last call.
  Millis quiet_since{};  // When a meeting last ended, or play last resumed.
  Scoring scoring = latest_scoring;
  std::vector<std::vector<GuestNumber>> lines;  // A knockout's bracket in each round so far.
  int announcements = 0;
  std::string announcement;

  // Deques, so that a decision can add to them while it holds a reference.
  std::deque<Guest> guests;
  std::deque<Meeting> meetings;
  std::set<MeetingNumber> open_meetings;
  std::unordered_map<PlayerId, GuestNumber> guest_numbers;

  std::map<PlayerId, PlaceRequest> requests;  // Declined ones stay, so that nobody asks twice.
  int requests_made = 0;
  std::map<PlayerId, GuestNumber> displaced;  // Those who may take back a place that was given to someone who asked.

  [[nodiscard]] bool accepts_host_secret(const std::string& hash) const {
    return hash == secret_hash || added_secret_hashes.contains(hash);
  }
  [[nodiscard]] bool has_guest(GuestNumber number) const { return number >= 1 && number <= std::ssize(guests); }
  [[nodiscard]] bool has_meeting(MeetingNumber number) const { return number >= 1 && number <= std::ssize(meetings); }
  [[nodiscard]] const Guest& guest(GuestNumber number) const { return guests.at(number - 1); }
  [[nodiscard]] Guest& guest(GuestNumber number) { return guests.at(number - 1); }
  [[nodiscard]] const Meeting& meeting(MeetingNumber number) const { return meetings.at(number - 1); }
  // Null for someone who is not a guest.
  [[nodiscard]] const Guest* guest_of(const PlayerId& player) const;

  // Whether they are or were a guest, or are a host, or have asked for a place.
  [[nodiscard]] bool mentions(const PlayerId& player) const;

  [[nodiscard]] const EventFormat& format() const;
  [[nodiscard]] bool keeps_score() const { return game->board().keeps_score(); }
  [[nodiscard]] bool is_running() const { return phase == Phase::running || phase == Phase::last_call; }
  [[nodiscard]] bool round_in_play() const;
  [[nodiscard]] bool has_room_for(std::size_t more_meetings) const;
  [[nodiscard]] int bots_in_the_room() const;
  // A lone bot is there only to fill the odd seat. Several are a rehearsal, and this is null.
  [[nodiscard]] const Guest* stand_in() const;
  [[nodiscard]] bool allows_name_of(const Guest& guest) const;
  // Also false for a guest who is only expected, or was removed.
  [[nodiscard]] bool shows_name_of(const Guest& guest) const;
  // One for each meeting that counts, oldest first.
  [[nodiscard]] std::vector<GuestNumber> opponents_of(const Guest& guest) const;

  // Play time, except that it stands still during a pause.
  [[nodiscard]] Millis time(Millis now) const { return phase == Phase::paused ? phase_since : now; }
  // Guests at a wooden board may never take their phones out, so after a while they are taken to have sat down.
  [[nodiscard]] bool taken_as_seated(const Meeting& meeting, Millis now) const {
    return meeting.board && time(now) - meeting.called_at >= limits::board_call;
  }
  [[nodiscard]] bool under_way(const Meeting& meeting, Millis now) const {
    return meeting.begun || taken_as_seated(meeting, now);
  }
  [[nodiscard]] std::optional<Millis> time_limit_of(const Meeting& meeting) const;
};

// Cannot fail for entries that a decision made. Throws BrokenJournal for one that does not fit the event.
void apply(Event& event, const EventEntry& entry);

// Throws BrokenJournal unless a commit could have left the event like this.
void require_complete_commit(const Event& event);

Roles roles_at(const Event& event);

// Erases the name of every guest who is or was that person, and closes their request. Says whether it found any.
bool forget_person(Event& event, const PlayerId& player);

// Call after a change to any name, or to whose names are shown.
void update_public_names(Event& event);

}  // namespace pitstone
