#include <algorithm>

#include "protocol/text.hpp"
#include "server/event/decide.hpp"
#include "server/event/decide_place.hpp"
#include "server/event/formats/format.hpp"
#include "server/event/meetings.hpp"
#include "server/event/refusals.hpp"

namespace pitstone {
namespace {

using namespace request::host;

Refusal not_started() { return not_allowed("not_started", "The event has not started yet."); }

Refusal no_such_meeting() { return not_allowed("no_such_meeting", "There is no such meeting."); }

// The guests that an action names.
std::vector<GuestNumber> guests_in(const request::HostAction& action) {
  return std::visit(
      [](const auto& named) -> std::vector<GuestNumber> {
        if constexpr (requires { named.guest; }) return {named.guest};
        if constexpr (requires { named.guests.south; }) return {named.guests.south, named.guests.north};
        if constexpr (requires { named.guests.size(); }) return named.guests;
        return {};
      },
      action);
}

Refusal too_many_bots() {
  return {ErrorCode::too_many, "An event may have " + std::to_string(limits::event_bots) + " bots.", "bots"};
}

class HostJudge {
 public:
  HostJudge(EventEditor& editor, const Requester& requester, const ProgressByTable& progress)
      : editor_(editor), event_(editor.event), requester_(requester), progress_(progress) {}

  MaybeRefusal operator()(const Open& /*open*/) const { return std::nullopt; }
  MaybeRefusal operator()(const History& /*history*/) const { return std::nullopt; }
  MaybeRefusal operator()(const Export& /*file*/) const { return std::nullopt; }
  MaybeRefusal operator()(const Delete& /*erase*/) const { return std::nullopt; }

  MaybeRefusal operator()(const Configure& configure) const {
    const EventSettings& before = event_.settings;
    EventSettings after = before;
    for_each_setting([&](const char* key, auto member) {
      if (std::ranges::count(configure.keys, key) > 0) after.*member = configure.values.*member;
    });
    if (after == before) return std::nullopt;
    if (event_.round > 0 && (after.game != before.game || after.format != before.format ||
                             after.games != before.games || after.seeds != before.seeds)) {
      return not_allowed("started",
                         "The game, the format, the games in a meeting and the seeds are fixed once the event starts.");
    }
    return record(event_fact::Configured{std::move(after)});
  }

  MaybeRefusal operator()(const StartRound& start) const {
    if (start.round && *start.round <= event_.round) return std::nullopt;
    if (event_.phase == Phase::ended) return event_has_ended();
    return event_.format().start_round(editor_);
  }

  MaybeRefusal operator()(const Pause& /*pause*/) const { return go_from_play_to(Phase::paused); }
  MaybeRefusal operator()(const LastCall& /*call*/) const { return go_from_play_to(Phase::last_call); }

  MaybeRefusal operator()(const End& /*end*/) const {
    if (event_.phase != Phase::ended) end_event(editor_, progress_);
    return std::nullopt;
  }

  MaybeRefusal operator()(const Resume& /*resume*/) const {
    if (event_.phase == Phase::ended && event_.format().is_over(event_)) return no_rounds_left();
    set_phase(event_.round == 0 ? Phase::gathering : Phase::running);
    return std::nullopt;
  }

  MaybeRefusal operator()(const Announce& announce) const {
    if (announce.text.empty() && event_.announcement.empty()) return std::nullopt;
    return record(event_fact::Announced{announce.text});
  }

  MaybeRefusal operator()(const AddGuest& add) const {
    if (is_repeat(add.once)) return std::nullopt;
    if (std::ssize(event_.guests) >= limits::guests) return too_many_guests();
    editor_.admit(GuestState::ready, true, add.name, add.once);
    return std::nullopt;
  }

  MaybeRefusal operator()(const AddBots& add) const {
    if (is_repeat(add.once)) return std::nullopt;
    if (std::ssize(event_.guests) + add.count > limits::guests) return too_many_guests();
    if (event_.bots_in_the_room() + add.count > limits::event_bots) return too_many_bots();
    for (int added = 0; added < add.count; ++added) {
      const std::string name = "Bot " + std::to_string(event_.guests.size() + 1);
      const GuestNumber guest = editor_.admit(GuestState::ready, true, name, add.once).number;
      editor_.record(event_fact::PhoneSet{guest, bot_id(add.level, guest)});
    }
    return std::nullopt;
  }

  MaybeRefusal operator()(const RemoveBots& /*remove*/) const {
    for (const Guest& guest : event_.guests) {
      if (guest.is_bot()) withdraw(editor_, guest, GuestState::removed);
    }
    return std::nullopt;
  }

  MaybeRefusal operator()(const Expect& expect) const {
    const std::vector<message::ListedName> names = match_guest_list(event_, expect.names);
    if (std::ssize(event_.guests) + std::ranges::count(names, true, &message::ListedName::added) > limits::guests) {
      return too_many_guests();
    }
    for (const message::ListedName& listed : names) {
      if (listed.added && !expect.preview) editor_.admit(GuestState::expected, true, listed.name);
    }
    return std::nullopt;
  }

  MaybeRefusal operator()(const Approve& approve) const {
    for (const GuestNumber guest : approve.guests) {
      if (approve.approved ? !event_.guest(guest).approved : !event_.guest(guest).hidden)
        editor_.record(event_fact::Approved{guest, approve.approved});
    }
    return std::nullopt;
  }

  MaybeRefusal operator()(const Rename& rename) const {
    editor_.rename(event_.guest(rename.guest), rename.name);
    return record(event_fact::Approved{rename.guest, true});
  }

  MaybeRefusal operator()(const SitOut& sit_out) const {
    const Guest& guest = event_.guest(sit_out.guest);
    if (guest.in_the_room()) withdraw(editor_, guest, GuestState::resting);
    return std::nullopt;
  }

  MaybeRefusal operator()(const Remove& remove) const {
    withdraw(editor_, event_.guest(remove.guest), GuestState::removed);
    return std::nullopt;
  }

  MaybeRefusal operator()(const BringIn& bring_in) const {
    const Guest& guest = event_.guest(bring_in.guest);
    if (guest.is_bot() && !guest.in_the_room() && event_.bots_in_the_room() >= limits::event_bots)
      return too_many_bots();
    editor_.set_state(guest, GuestState::ready);
    return std::nullopt;
  }

  MaybeRefusal operator()(const LetBackIn& let_in) const {
    if (MaybeRefusal refusal = check_place_can_move(event_.guest(let_in.guest))) return refusal;
    return record(
        event_fact::PassIssued{let_in.guest, requester_.fresh_secret, editor_.now.wall + limits::pass_lifetime});
  }

  MaybeRefusal operator()(const Pair& pair) const {
    if (event_.phase == Phase::ended) return event_has_ended();
    if (!event_.has_room_for(2)) return too_many_meetings();
    if (has_bot(event_, pair.guests) && needs_board(event_, pair.guests)) {
      return not_allowed("bot", "A bot can only play someone who has a phone.");
    }
    const auto is_here = [&](Seat side) { return event_.guest(pair.guests[side]).in_the_room(); };
    if (!std::ranges::all_of(both_seats, is_here)) return not_in_the_room();
    return event_.format().pair_by_hand(editor_, pair.guests);
  }

  MaybeRefusal operator()(const Settle& settle) const {
    if (!event_.has_meeting(settle.meeting)) return no_such_meeting();
    const Meeting& meeting = event_.meeting(settle.meeting);
    if (!meeting.north) return not_allowed("not_this_meeting", "A bye has no result to change.");
    if (settle.result ? meeting.result == settle.result : meeting.how == How::called_off) return std::nullopt;
    if (meeting.round > event_.round && settle.result) {
      return not_allowed("not_started", "That meeting's round has not started yet.");
    }
    if (MaybeRefusal refusal = meeting.over() ? event_.format().check_correctable(event_, meeting) : std::nullopt)
      return refusal;
    editor_.settle(meeting, settle.result, settle.result ? How::host : How::called_off);
    return std::nullopt;
  }

  MaybeRefusal operator()(const Replay& replay) const {
    if (MaybeRefusal refusal = unless_awaited(replay.meeting)) return refusal;
    const Meeting& meeting = event_.meeting(replay.meeting);
    return (*this)(Pair{{meeting.south, *meeting.north}});
  }

  MaybeRefusal operator()(const PutOut& put_out) const {
    if (MaybeRefusal refusal = unless_awaited(put_out.meeting)) return refusal;
    editor_.settle(event_.meeting(put_out.meeting), std::nullopt, How::forfeit);
    return std::nullopt;
  }

  MaybeRefusal operator()(const AnswerRequests& answer) const { return decide_answering(editor_, answer); }

  MaybeRefusal operator()(const KeepDesk& /*keep*/) const {
    if (event_.hosts.contains(requester_.player)) return std::nullopt;
    if (event_.hosts.size() < limits::hosts) return record(event_fact::HostAdded{requester_.player});
    return Refusal{ErrorCode::too_many, "This event has all the hosts it can keep. Replace its secret.", "hosts"};
  }

  MaybeRefusal operator()(const AddSecret& /*add*/) const {
    return record(event_fact::SecretAdded{requester_.fresh_secret});
  }

  MaybeRefusal operator()(const ReplaceSecret& /*replace*/) const {
    return record(event_fact::SecretReplaced{requester_.fresh_secret, requester_.player, !is_host(event_, requester_)});
  }

 private:
  [[nodiscard]] MaybeRefusal record(EventFact fact) const {
    editor_.record(std::move(fact));
    return std::nullopt;
  }

  [[nodiscard]] bool is_repeat(const std::string& once) const {
    return std::ranges::any_of(event_.guests, [&](const Guest& guest) { return guest.added_by == once; });
  }

  void set_phase(Phase phase) const {
    if (event_.phase != phase) editor_.record(event_fact::PhaseSet{phase});
  }

  [[nodiscard]] MaybeRefusal go_from_play_to(Phase phase) const {
    if (event_.phase == Phase::gathering) return not_started();
    if (event_.phase == Phase::ended) return event_has_ended();
    set_phase(phase);
    return std::nullopt;
  }

  [[nodiscard]] MaybeRefusal unless_awaited(MeetingNumber number) const {
    if (!event_.has_meeting(number)) return no_such_meeting();
    if (!event_.format().awaits_host(event_, event_.meeting(number))) return not_this_meeting();
    return std::nullopt;
  }

  EventEditor& editor_;
  const Event& event_;
  const Requester& requester_;
  const ProgressByTable& progress_;
};

bool is_read_only(const request::HostAction& action) {
  const auto* expect = std::get_if<Expect>(&action);
  return is<Open, History, Export>(action) || (expect != nullptr && expect->preview);
}

bool is_past_limits(const Event& event, const request::HostAction& action) {
  if (is_read_only(action) || is<End, Delete, KeepDesk>(action)) return false;
  return event.seq >= limits::event_entries || (event.host_changes >= limits::changes_per_host &&
                                                is<Configure, Announce, LetBackIn, AddSecret, ReplaceSecret>(action));
}

}  // namespace

bool is_host(const Event& event, const Requester& requester) {
  return requester.as_person ? event.hosts.contains(requester.player)
                             : event.accepts_host_secret(requester.shown_secret);
}

MaybeRefusal check_host(const Event& event, const request::HostAction& action, const Requester& requester) {
  if (is_host(event, requester)) return std::nullopt;
  // Whoever replaced the secret may never have heard the new one.
  if (is<ReplaceSecret>(action) && requester.shown_secret == event.former_secret_hash &&
      requester.player == event.secret_replaced_by) {
    return std::nullopt;
  }
  return Refusal{ErrorCode::not_host, "Only this event's host can do that. The host's link may have been replaced."};
}

bool is_read_only(const Event& event, const request::EventCommand& command, const PlayerId& player) {
  if (const auto* host = std::get_if<request::AsHost>(&command)) return is_read_only(host->action);
  if (const auto* join = std::get_if<request::JoinEvent>(&command)) {
    const Guest* guest = event.guest_of(player);
    return !join->pass && guest != nullptr && guest->in_the_room();
  }
  return is<request::OpenEvent, request::WatchEvent>(command);
}

MaybeRefusal decide_for_host(EventEditor& editor, const request::HostAction& action, const Requester& requester,
                             const ProgressByTable& progress) {
  const Event& event = editor.event;
  if (auto refusal = check_host(event, action, requester)) return refusal;
  if (!std::ranges::all_of(guests_in(action), [&](GuestNumber guest) { return event.has_guest(guest); })) {
    return no_such_guest();
  }
  if (is_past_limits(event, action)) return too_many_changes();
  return std::visit(HostJudge(editor, requester, progress), action);
}

// Each guest accounts for one name on the list. A guest who was renamed is sought under their oldest name first, since
// their new one may be somebody else's there.
std::vector<message::ListedName> match_guest_list(const Event& event, const std::vector<std::string>& names) {
  std::vector<message::ListedName> listed;
  std::multimap<std::string, std::size_t> unclaimed;
  listed.reserve(names.size());
  for (const std::string& name : names) {
    unclaimed.emplace(name_key(name), listed.size());
    listed.push_back({name, true});
  }
  const auto claim = [&](const std::string& key) {
    const auto found = unclaimed.lower_bound(key);
    if (found == unclaimed.end() || found->first != key) return false;
    listed[found->second].added = false;
    unclaimed.erase(found);
    return true;
  };
  for (const Guest& guest : event.guests) {
    if (guest.former_names.empty()) claim(guest.name_key);
  }
  for (const Guest& guest : event.guests) {
    const auto claim_former = [&](const std::string& former) { return claim(name_key(former)); };
    if (!guest.former_names.empty() && std::ranges::none_of(guest.former_names, claim_former)) claim(guest.name_key);
  }
  return listed;
}

}  // namespace pitstone
