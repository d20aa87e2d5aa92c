#include "protocol/events/encode.hpp"

#include "protocol/encode_parts.hpp"
#include "protocol/text.hpp"

namespace pitstone {

// JsonWriter finds these by argument-dependent lookup, which does not look inside unnamed namespaces.

static void write(JsonWriter& out, const Points& points) { out.raw(points.text()); }

static void write(JsonWriter& out, const message::Countdown& countdown) {
  out.value(std::max(countdown.due - out.now, Millis(0)));
}

static void write(JsonWriter& out, const EventSettings& settings) {
  out.open('{');
  for_each_setting([&](const char* key, auto member) { out.field(key, settings.*member); });
  out.close('}');
}

static void write(JsonWriter& out, const message::Meeting& meeting) {
  out.open('{');
  out.field("meeting", meeting.meeting);
  out.field("round", meeting.round);
  out.field("number", meeting.number);
  out.field("board", meeting.board);
  out.field("south", meeting.south);
  out.field("north", meeting.north);
  out.field("status", meeting.status);
  out.field("table", meeting.table);
  out.field("tables", meeting.tables);
  out.field("game", std::max<std::size_t>(meeting.tables.size(), 1));
  out.field("seated", meeting.seated);
  out.field("here", meeting.here);
  out.field("reports", meeting.reports);
  out.field("time_left_ms", meeting.time_left);
  out.field("prompt", meeting.prompt);
  out.field("result", meeting.result);
  out.field("how", meeting.how);
  out.field("stones", meeting.stones);
  out.field("replay", meeting.replay);
  out.field("awaits_host", meeting.awaits_host);
  out.field("struck_out", meeting.struck_out);
  out.close('}');
}

static void write(JsonWriter& out, const message::Placing& placing) {
  out.open('{');
  out.field("place", placing.place);
  write_fields(out, placing.guest);
  out.field("points", placing.points);
  out.field("played", placing.played());
  out.field("wins", placing.wins);
  out.field("draws", placing.draws);
  out.field("losses", placing.losses);
  out.field("buchholz", placing.buchholz);
  out.field("sonneborn_berger", placing.sonneborn_berger);
  out.close('}');
}

static void write(JsonWriter& out, const message::Withdrawal& withdrawal) {
  out.open('{');
  write_fields(out, withdrawal.guest);
  out.field("games", withdrawal.games);
  out.close('}');
}

static void write(JsonWriter& out, const message::Match& match) {
  out.open('{');
  out.field("upper", match.upper);
  out.field("lower", match.lower);
  out.field("status", match.status);
  out.field("meeting", match.meeting);
  out.field("winner", match.winner);
  out.close('}');
}

static void write(JsonWriter& out, const message::Bracket& bracket) {
  out.open('{');
  out.field("rounds", bracket.rounds);
  out.field("champion", bracket.champion);
  out.close('}');
}

static void write(JsonWriter& out, const message::Announcement& announcement) {
  out.open('{');
  out.field("number", announcement.number);
  out.field("text", announcement.text);
  out.close('}');
}

static void write_fields(JsonWriter& out, const message::EventOverview& about) {
  out.field("event", about.event);
  out.field("title", about.title);
  out.field("welcome", about.welcome);
  out.field("game", about.game);
  out.field("scored", is_scored(about.game));
  out.field("format", about.format);
  out.field("clock", about.clock);
  out.field("games", about.games);
  out.field("hide_scores", about.hide_scores);
  out.field("wall_evaluation", about.wall_evaluation);
  out.field("locked", about.locked);
  out.field("admits_listed", about.admits_listed);
  out.field("time_limit_ms", about.time_limit);
  out.field("phase", about.phase);
  out.field("round", about.round);
  out.field("rounds", about.rounds);
  out.field("final_round", about.final_round);
  out.field("next_round_in_ms", about.next_round);
  out.field("announcement", about.announcement);
  out.field("share_url", about.share_url);
}

static void write(JsonWriter& out, const message::GuestView* you) {
  if (you == nullptr) return out.raw("null");
  out.open('{');
  write_fields(out, you->guest);
  out.field("approved", you->approved);
  out.field("status", you->status);
  out.field("why", you->why);
  out.field("resting_next", you->resting_next);
  out.field("again", you->again);
  out.field("table", you->meeting ? you->meeting->table : std::nullopt);
  out.field("meeting", you->meeting);
  out.field("points", you->points);
  out.field("place", you->place);
  out.field("unplayed_wins", you->unplayed_wins);
  out.field("history", you->history);
  out.close('}');
}

static void write(JsonWriter& out, const message::Counts& counts) {
  out.open('{');
  out.field("guests", counts.guests);
  out.field("playing", counts.playing);
  out.field("introductions", counts.introductions);
  out.field("stones", counts.stones);
  out.close('}');
}

static void write(JsonWriter& out, const message::Wall& wall) {
  out.open('{');
  out.field("counts", wall.counts);
  out.field("meetings", wall.meetings);
  out.field("time_left_ms", wall.time_left);
  out.field("featured", wall.featured);
  out.field("standings", wall.standings);
  out.field("withdrawals", wall.withdrawals);
  out.field("prompts", wall.prompts);
  out.close('}');
}

static void write(JsonWriter& out, const message::DeskGuest& guest) {
  out.open('{');
  write_fields(out, guest.guest);
  out.field("approved", guest.approved);
  out.field("status", guest.status);
  out.field("why", guest.why);
  out.field("phone", guest.phone);
  out.field("here", guest.here);
  out.field("gone", guest.gone);
  out.field("level", guest.level);
  out.field("meeting", guest.meeting);
  out.field("granted", guest.granted);
  out.field("hidden", guest.hidden);
  out.field("key", guest.key);
  out.field("namesake", guest.namesake);
  out.close('}');
}

static void write(JsonWriter& out, const message::DeskRequest& request) {
  out.open('{');
  out.field("request", request.request);
  out.field("guest", request.guest);
  out.close('}');
}

static void write(JsonWriter& out, const message::OwnRequest& request) {
  out.open('{');
  out.field("request", request.request);
  out.field("state", request.state);
  out.close('}');
}

static void write(JsonWriter& out, const message::Desk& desk) {
  out.open('{');
  out.field("settings", desk.settings);
  out.field("addresses", desk.addresses);
  out.field("tests", desk.tests);
  out.field("counts", desk.counts);
  out.field("time_left_ms", desk.time_left);
  out.field("guests", desk.guests);
  out.field("meetings", desk.meetings);
  out.field("standings", desk.standings);
  out.field("withdrawals", desk.withdrawals);
  out.field("requests", desk.requests);
  out.field("last_round", desk.last_round);
  out.field("can_reopen", desk.can_reopen);
  out.field("scoring", desk.scoring);
  out.close('}');
}

static void write(JsonWriter& out, const message::ListedName& listed) {
  out.open('{');
  out.field("name", listed.name);
  out.field("added", listed.added);
  out.field("key", name_key(listed.name));
  out.close('}');
}

std::string encode(const message::Event& event) {
  JsonWriter out = begin_message("event");
  out.now = event.now;
  write_fields(out, *event.about);
  out.field("seq", event.seq);
  out.field("you", event.you);
  out.field("request", event.claims.request);
  out.field("reclaim", event.claims.reclaim);
  if (event.bracket != nullptr) out.field("bracket", *event.bracket);
  if (event.wall != nullptr) out.field("wall", *event.wall);
  if (event.desk != nullptr) out.field("desk", *event.desk);
  if (!event.host_secret.empty()) out.field("host_secret", event.host_secret);
  return end_message(out);
}

std::string encode(const message::EventClosed& closed) {
  JsonWriter out = begin_message("event_closed");
  out.field("event", closed.event);
  out.field("reason", closed.reason);
  return end_message(out);
}

std::string encode(const message::GuestList& list) {
  JsonWriter out = begin_message("guest_list");
  out.field("event", list.event);
  out.field("names", list.names);
  return end_message(out);
}

std::string encode(const message::GuestPass& pass) {
  JsonWriter out = begin_message("guest_pass");
  out.field("event", pass.event);
  out.field("guest", pass.guest);
  out.field("pass", pass.pass);
  out.field("expires_in_ms", pass.expires_in);
  return end_message(out);
}

std::string encode(const message::Meetings& meetings) {
  JsonWriter out = begin_message("meetings");
  out.now = meetings.now;
  out.field("event", meetings.event);
  out.field("guest", meetings.guest);
  out.field("meetings", meetings.meetings);
  return end_message(out);
}

std::string encode(const message::EventRecord& record) {
  JsonWriter out;
  out.open('{');
  out.now = record.now;
  out.field("event", record.event);
  out.field("settings", record.settings);
  out.field("standings", record.standings);
  out.field("withdrawals", record.withdrawals);
  out.field("meetings", record.meetings);
  return end_message(out) + "\n";
}

}  // namespace pitstone
