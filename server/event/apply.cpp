// Applies a journal's entries to an event, and checks that each one fits.
#include <algorithm>
#include <utility>

#include "server/event/formats/format.hpp"
#include "server/table/table.hpp"

namespace pitstone {
namespace {

class EventApplier {
 public:
  EventApplier(Event& event, Moment now) : event_(event), now_(now.play), wall_(now.wall) {}

  void operator()(const event_fact::Opened& opened) const {
    configure(opened.settings);
    event_.secret_hash = opened.secret_hash;
    event_.opened_on = wall_;
  }

  void operator()(const event_fact::Configured& configured) const {
    require(event_.round == 0 || (configured.settings.format == event_.settings.format &&
                                  configured.settings.game == event_.settings.game),
            "changes the game or the format after the start");
    if (configured.settings.doors_time() != event_.settings.doors_time()) event_.doors_opened = false;
    if (configured.settings.starts != event_.settings.starts) event_.start_missed = false;
    configure(configured.settings);
    ++event_.host_changes;
  }

  void operator()(const event_fact::PictureSet& set) const {
    event_.picture_digests.erase(set.picture);
    if (set.digest || event_.is_in_club()) event_.picture_digests[set.picture] = set.digest.value_or("");
    ++event_.host_changes;
  }

  void operator()(const event_fact::SecretReplaced& replaced) const {
    if (!replaced.repeat) event_.former_secret_hash = event_.secret_hash;
    event_.secret_hash = replaced.secret_hash;
    event_.secret_replaced_by = replaced.by;
    event_.added_secret_hashes.clear();
    std::erase_if(event_.hosts, [&](const PlayerId& host) { return host != replaced.by; });
    ++event_.host_changes;
  }

  void operator()(const event_fact::SecretAdded& added) const {
    event_.added_secret_hashes.insert(added.secret_hash);
    ++event_.host_changes;
  }

  void operator()(const event_fact::HostAdded& added) const { event_.hosts.insert(added.player); }

  void operator()(const event_fact::PhaseSet& set) const {
    if (event_.phase == Phase::paused) {
      for (const MeetingNumber number : event_.open_meetings) {
        Meeting& paused = meeting(number);
        for (Millis* time : {&paused.called_at, &paused.game_called_at}) *time += now_ - event_.phase_since;
        if (paused.paused_at) *paused.paused_at += now_ - event_.phase_since;
      }
    }
    if (!event_.is_running()) event_.began_at += now_ - event_.phase_since;
    if (event_.phase == Phase::ended) event_.format().on_reopened(event_);
    if (set.phase == Phase::ended && event_.round > 0) event_.scoring = set.scoring.value_or(Scoring::first);
    event_.phase = set.phase;
    event_.phase_since = event_.quiet_since = now_;
    event_.last_round = event_.round + (event_.round_in_play() ? 0 : 1);
    for (Guest& each : event_.guests) each.had_last_game = false;
  }

  void operator()(const event_fact::RoundBegan& began) const {
    std::set<GuestNumber> placed;
    for (const GuestNumber number : began.lines.value_or(std::vector<GuestNumber>{})) {
      require(number == 0 || placed.insert(guest(number).number).second, "has a guest twice in the bracket");
    }
    if (++event_.round == 1) {
      event_.began_at = now_;
      event_.began_on = wall_;
    }
    for (Guest& each : event_.guests) each.missed_a_round = each.missed_a_round || each.state != GuestState::ready;
    event_.format().on_round_began(event_, began);
  }

  void operator()(const event_fact::Announced& announced) const {
    event_.announcement = announced.text;
    ++event_.announcements;
    ++event_.host_changes;
  }

  void operator()(const event_fact::Arrived& arrived) const {
    require(std::ssize(event_.guests) < limits::guests, "is one guest too many");
    event_.guests.push_back({.number = static_cast<GuestNumber>(event_.guests.size()) + 1,
                             .approved = arrived.approved,
                             .state = arrived.state,
                             .state_since = now_,
                             .missed_a_round = event_.round > 0,
                             .add_request_id = arrived.once});
  }

  void operator()(const event_fact::PhoneSet& set) const {
    Guest& owner = guest(set.guest);
    event_.guest_numbers.erase(owner.player);
    require(!event_.guest_of(set.player), "gives one phone to two guests");
    note_earlier_player(owner, set);
    owner.player = set.player;
    owner.granted = set.cause == PhoneCause::granted;
    owner.forgotten = false;
    event_.requests.erase(set.player);
    if (owner.has_phone()) event_.guest_numbers.emplace(owner.player, owner.number);
    if (owner.pass) owner.pass->expires = Millis(0);
  }

  void operator()(const event_fact::PlaceRequested& asked) const {
    require(!asked.guest || event_.has_guest(*asked.guest), "names a guest who is not there");
    event_.requests[asked.player] = {++event_.requests_made, asked.guest};
  }

  void operator()(const event_fact::RequestDeclined& declined) const {
    require(event_.requests.contains(declined.player), "declines a request that was not made");
    event_.requests[declined.player].declined = true;
  }

  // If both people were guests, they stay two guests. The store allows such a merge only once the event has ended.
  void operator()(const fact::Merged& merged) const {
    const auto move_entry = [&](auto& by_player) {
      auto entry = by_player.extract(merged.from);
      if (!entry) return;
      entry.key() = merged.player;
      by_player.insert(std::move(entry));
    };
    if (!event_.guest_of(merged.player)) move_entry(event_.guest_numbers);
    move_entry(event_.requests);
    move_entry(event_.displaced);
    if (auto choice = event_.naming_choices.extract(merged.from)) {
      NamingChoice& kept = event_.naming_choices[merged.player];
      if (choice.mapped().seq > kept.seq) kept = choice.mapped();
    }
    if (event_.hosts.erase(merged.from) > 0) event_.hosts.insert(merged.player);
    if (event_.secret_replaced_by == merged.from) event_.secret_replaced_by = merged.player;
    for (Guest& each : event_.guests) {
      std::ranges::replace(each.earlier_players, merged.from, merged.player);
      std::ranges::replace(each.mistaken_players, merged.from, merged.player);
    }

    const Guest* own = event_.guest_of(merged.player);
    if (own == nullptr) return;
    guest(own->number).player = merged.player;
    event_.requests.erase(merged.player);
    end_right_to_reclaim(merged.player, own->number);
  }

  void operator()(const event_fact::StateSet& set) const {
    Guest& changed = guest(set.guest);
    // Someone who says "ready" twice keeps their place in the queue.
    if (std::exchange(changed.state, set.state) != set.state) changed.state_since = now_;
    changed.again = set.again;
    ++changed.changes;
  }

  void operator()(const event_fact::Approved& approved) const {
    guest(approved.guest).approved = approved.approved;
    guest(approved.guest).hidden = !approved.approved && !approved.waits;
  }

  void operator()(const event_fact::PassIssued& pass) const {
    guest(pass.guest).pass = pass;
    ++event_.host_changes;
  }

  void operator()(const event_fact::Paired& paired) const {
    require(paired.north || event_.format().has_rounds(), "is a bye in a format with no rounds");
    const auto number = static_cast<MeetingNumber>(event_.meetings.size()) + 1;
    event_.meetings.push_back({.number = number, .round = paired.round, .south = paired.south, .north = paired.north});
    event_.open_meetings.insert(number);
    for_each_guest(event_.meetings.back(), [&](Guest& each) {
      require(!each.current_meeting, "pairs a guest who is in a meeting");
      each.current_meeting = number;
      each.meetings.push_back(number);
      each.again = false;
    });
    event_.format().on_paired(event_, event_.meetings.back());
  }

  void operator()(const event_fact::Called& called) const {
    Meeting& waiting = open_meeting(called.meeting);
    const bool moves_to_tablet = called.tablet && waiting.table_number == called.number && waiting.can_move_to_tablet();
    require(!waiting.table_number || moves_to_tablet, "calls a meeting twice");
    set_begun(waiting, false);
    waiting.table_number = called.number;
    waiting.board = called.board;
    require(!called.tablet || (!called.board && event_.tablets.contains(called.number)), "calls to a missing tablet");
    if (called.tablet) waiting.tablet = event_.tablets.at(called.number);
    waiting.called_at = waiting.game_called_at = event_.time(now_);
  }

  void operator()(const event_fact::GameOpened& opened) const {
    Meeting& current = called_meeting(opened.meeting);
    require(!current.board && current.tables.size() == current.games.size(), "opens a game out of turn");
    current.tables.push_back(opened.table);
    current.seated = {};
    current.game_called_at = event_.time(now_);
  }

  void operator()(const event_fact::Sat& sat) const {
    Meeting& current = called_meeting(sat.meeting);
    current.seated[sat.side] = true;
    current.seated_at = now_;
    if (current.seated[other(sat.side)]) set_begun(current, true);
  }

  void operator()(const event_fact::GameEnded& ended) const {
    Meeting& current = called_meeting(ended.meeting);
    require(current.games.size() + 1 == current.tables.size(), "counts a game twice");
    current.games.push_back(ended.score);
    current.rulings.clear();
    end_pause(current);
    event_.stones_won += ended.score.stones.south + ended.score.stones.north;
  }

  void operator()(const event_fact::Reported& reported) const {
    Meeting& current = called_meeting(reported.meeting);
    current.reports[reported.side] = reported.result;
    current.reported_at = now_;
    set_begun(current, true);
    ++guest(current.guest(reported.side)).changes;
  }

  void operator()(const event_fact::Skipped& skipped) const { open_meeting(skipped.meeting).skipped = true; }

  void operator()(const event_fact::Settled& settled) const {
    Meeting& decided = meeting(settled.meeting);
    const bool corrects = settled.how == How::host || settled.how == How::called_off ||
                          (settled.how == How::forfeit && (decided.result == Result::draw || !settled.result));
    require(!decided.over() || corrects, "counts a result twice");
    const bool introduced = decided.introduces();
    decided.how = settled.how;
    count_introduction(decided, introduced);
    decided.result = settled.result;
    if (event_.open_meetings.erase(decided.number) == 0) return;
    decided.cancelled = decided.round > event_.round;
    event_.quiet_since = now_;
    for_each_guest(decided, [&](Guest& each) {
      each.current_meeting.reset();
      each.freed_at = now_;
    });
    event_.format().on_meeting_over(event_, decided, now_);
  }

  void operator()(const event_fact::Ruled& ruled) const {
    Meeting& current = called_meeting(ruled.meeting);
    require(current.tables.size() > current.games.size(), "is a ruling with no game in play");
    current.rulings.push_back(ruled);
    if (ruled.ruling.kind == RulingKind::pause) current.paused_at = event_.time(now_);
    if (ruled.ruling.kind == RulingKind::resume) end_pause(current);
    ++event_.host_changes;
  }

  void operator()(const event_fact::DoorsOpened& /*opened*/) const { event_.doors_opened = true; }
  void operator()(const event_fact::StartMissed& /*missed*/) const { event_.start_missed = true; }

  void operator()(const event_fact::TabletSet& set) const {
    require(!set.player.empty(), "is a tablet with no id");
    event_.tablets[set.number] = set.player;
    if (set.revoked) event_.tablets.erase(set.number);
    for (const MeetingNumber number : event_.open_meetings) {
      Meeting& open = meeting(number);
      if (open.on_tablet() && open.table_number == set.number) open.tablet = set.player;
    }
    ++event_.host_changes;
  }

  // The club takes over the evening's hosts and pictures. With none of its own left, the evening cannot let in a host
  // whom the club has removed.
  void operator()(const event_fact::JoinedClub& joined) const {
    require(!event_.club, "joins a second club");
    event_.club = joined.club;
    if (event_.is_club()) return;
    event_.secret_hash.clear();
    event_.former_secret_hash.clear();
    event_.added_secret_hashes.clear();
    event_.hosts.clear();
    event_.picture_digests.clear();
  }

  void operator()(const event_fact::RanAgain& again) const {
    require(event_.club.has_value(), "runs an evening again outside a club");
    event_.next_evenings.push_back(again);
    ++event_.host_changes;
  }

  void operator()(const event_fact::Recognised& recognised) const {
    guest(recognised.guest).visits = recognised.visits;
  }

  void operator()(const event_fact::ClubConfigured& configured) const {
    event_.club_settings = configured;
    ++event_.host_changes;
  }

  void operator()(const event_fact::NamingChosen& chosen) const {
    NamingChoice& choice = event_.naming_choices[chosen.player];
    choice = {chosen.allowed, event_.seq, choice.changes + 1};
  }

  void require(bool holds, const char* problem) const {
    if (!holds) throw BrokenJournal("entry " + std::to_string(event_.seq) + " " + problem);
  }

 private:
  void configure(const EventSettings& settings) const {
    event_.game = find_game(settings.game);
    require(event_.game != nullptr, "is for a game that this version does not know");
    event_.settings = settings;
  }

  // An arbiter's pause counts against neither the meeting's time limit nor a guest who is away.
  void end_pause(Meeting& open) const {
    const std::optional<Millis> since = std::exchange(open.paused_at, std::nullopt);
    if (!since) return;
    open.called_at += event_.time(now_) - *since;
    open.game_called_at = event_.time(now_);
  }

  void set_begun(Meeting& open, bool begun) const {
    const bool introduced = open.introduces();
    open.begun = begun;
    count_introduction(open, introduced);
  }

  // A pair counts once, however often they meet.
  void count_introduction(const Meeting& changed, bool introduced_before) const {
    if (changed.introduces() == introduced_before) return;
    const auto does_too = [&](MeetingNumber number) {
      const Meeting& another = event_.meeting(number);
      return number != changed.number && another.introduces() && another.opponent_of(changed.south) == changed.north;
    };
    if (std::ranges::none_of(guest(changed.south).meetings, does_too))
      event_.introductions += introduced_before ? -1 : 1;
  }

  void end_right_to_reclaim(const PlayerId& player, GuestNumber place) const {
    const auto right = event_.displaced.find(player);
    if (right != event_.displaced.end() && right->second == place) event_.displaced.erase(right);
  }

  // Updates the guest's earlier phones, and who may reclaim the place. A person who loses a place to a request may
  // reclaim it, until the host gives it out with a pass, or someone who had it before them reclaims it.
  void note_earlier_player(Guest& owner, const event_fact::PhoneSet& set) const {
    std::vector<PlayerId>& earlier = owner.earlier_players;
    if (owner.has_phone()) earlier.push_back(owner.player);
    if (set.cause == PhoneCause::granted) {
      if (owner.has_phone()) event_.displaced[owner.player] = owner.number;
      end_right_to_reclaim(set.player, owner.number);
    } else if (!set.player.empty()) {
      const auto first = set.cause ? std::ranges::find(earlier, set.player) : earlier.begin();
      std::for_each(first, earlier.end(), [&](const PlayerId& player) { end_right_to_reclaim(player, owner.number); });
      if (set.cause) owner.mistaken_players.insert(owner.mistaken_players.end(), first, earlier.end());
    }
    std::erase(earlier, set.player);
    std::erase(owner.mistaken_players, set.player);
  }

  void for_each_guest(const Meeting& among, const auto& visit) const {
    visit(guest(among.south));
    if (among.north) visit(guest(*among.north));
  }

  [[nodiscard]] Guest& guest(GuestNumber number) const {
    require(event_.has_guest(number), "names a guest who is not there");
    return event_.guest(number);
  }

  [[nodiscard]] Meeting& meeting(MeetingNumber number) const {
    require(event_.has_meeting(number), "names a meeting that is not there");
    return event_.meetings[number - 1];
  }

  [[nodiscard]] Meeting& open_meeting(MeetingNumber number) const {
    require(!meeting(number).over() && meeting(number).north, "goes on with a meeting that is over");
    return meeting(number);
  }

  [[nodiscard]] Meeting& called_meeting(MeetingNumber number) const {
    require(open_meeting(number).table_number.has_value(), "goes on with a meeting that has no table");
    return meeting(number);
  }

  Event& event_;
  Millis now_;
  Millis wall_;
};

}  // namespace

void apply(Event& event, const EventEntry& entry) {
  ++event.seq;
  if (!is<fact::Merged>(entry.fact)) event.changed_on = entry.at.wall;
  const EventApplier applier(event, entry.at);
  applier.require((event.seq == 1) == is<event_fact::Opened>(entry.fact),
                  "is out of place: an event is opened first, and once");
  std::visit(applier, entry.fact);
}

void require_complete_commit(const Event& event) {
  const auto is_whole = [&](MeetingNumber number) {
    const Meeting& open = event.meeting(number);
    return open.north && (!open.table_number || open.board || open.tables.size() == open.games.size() + 1);
  };
  if (event.seq == 0 || !std::ranges::all_of(event.open_meetings, is_whole))
    throw BrokenJournal("it stops in the middle of a change");
}

}  // namespace pitstone
