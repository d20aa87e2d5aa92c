#include "protocol/encode.hpp"

#include <algorithm>

#include "protocol/coach/messages.hpp"
#include "protocol/encode_parts.hpp"

namespace pitstone {

// JsonWriter finds these by argument-dependent lookup, which does not look inside unnamed namespaces.

static void write(JsonWriter& out, const message::Player& player) {
  out.open('{');
  out.field("player", player.player);
  out.field("name", player.name);
  if (const auto level = bot_level(player.player)) out.field("level", *level);
  if (player.gone) out.field("gone", true);
  out.close('}');
}

void write_fields(JsonWriter& out, const message::Guest& guest) {
  out.field("guest", guest.guest);
  out.field("name", guest.name);
}

void write(JsonWriter& out, const message::Guest& guest) {
  out.open('{');
  write_fields(out, guest);
  out.close('}');
}

static void write(JsonWriter& out, const message::TableEvent& event) {
  out.open('{');
  out.field("event", event.event);
  out.field("title", event.title);
  out.field("meeting", event.meeting);
  out.field("number", event.number);
  out.field("game", event.game);
  out.field("games", event.games);
  out.field("talk", event.talk);
  out.field("guests", event.guests);
  out.field("reserved", event.reserved);
  out.close('}');
}

static void write(JsonWriter& out, const message::EventItem& item) {
  out.open('{');
  out.field("event", item.event);
  out.field("title", item.title);
  out.field("ended", item.ended);
  out.close('}');
}

static void write(JsonWriter& out, const message::Alert& alert) {
  out.open('{');
  out.field("role", alert.role);
  out.field("table", alert.table);
  out.field("event", alert.event);
  out.close('}');
}

static void write(JsonWriter& out, const message::SeatRequest& request) {
  out.open('{');
  out.field("request", request.request);
  out.field("seat", request.seat);
  out.field("state", request.state);
  out.close('}');
}

static void write_fields(JsonWriter& out, const TimeControl& control) {
  out.field("initial_ms", control.initial);
  out.field("increment_ms", control.increment);
}

void write(JsonWriter& out, const TimeControl& control) {
  out.open('{');
  write_fields(out, control);
  out.close('}');
}

static void write(JsonWriter& out, const message::Clock& clock) {
  out.open('{');
  out.field("south_ms", clock.left.south);
  out.field("north_ms", clock.left.north);
  out.field("running", clock.running);
  out.field("paused", clock.paused);
  write_fields(out, clock.control);
  out.close('}');
}

static void write(JsonWriter& out, const OpenOffer& offer) {
  out.open('{');
  out.field("what", offer.what);
  out.field("by", offer.by);
  out.close('}');
}

static void write(JsonWriter& out, const Note& note) {
  out.open('{');
  out.field("ply", note.ply);
  out.field("kind", note.kind);
  out.field("seat", note.seat);
  out.close('}');
}

static void write(JsonWriter& out, const Series& series) {
  out.open('{');
  out.field("south", series.wins.south);
  out.field("north", series.wins.north);
  out.field("draws", series.draws);
  out.close('}');
}

static std::vector<int> starting_pits(const std::vector<LegalMove>& moves) {
  std::vector<int> pits;
  for (const LegalMove& legal : moves) {
    if (std::ranges::count(pits, legal.start) == 0) pits.push_back(legal.start);
  }
  return pits;
}

static void write_fields(JsonWriter& out, const message::TableState& now) {
  out.field("table", now.table);
  out.field("seq", now.seq);
  out.field("takebacks", now.takebacks);
  out.field("position", now.position);
  out.field("legal", now.legal);
  if (now.choices) out.field("starts", starting_pits(now.legal));
  out.key("landings");
  out.open('{');
  for (const LegalMove& legal : now.legal) {
    if (now.show_landings) out.field(legal.move, legal.landing);
  }
  out.close('}');
  out.field("status", now.status);
  out.field("result", now.result);
  out.field("reason", now.reason);
  out.field("clock", now.clock);
  out.field("offers", now.offers);
}

JsonWriter begin_message(std::string_view type) {
  constexpr std::size_t most_moves_fit = 511;
  JsonWriter out(most_moves_fit);
  out.open('{');
  out.field("type", type);
  return out;
}

std::string end_message(JsonWriter& out) {
  out.close('}');
  return out.take();
}

static void write(JsonWriter& out, const message::Presence& presence) {
  out.open('{');
  out.field("type", "presence");
  out.field("table", presence.table);
  out.field("south", presence.here.south);
  out.field("north", presence.here.north);
  out.field("watching", presence.watching);
  out.field("claim_in_ms", presence.claim_in);
  out.field("invite_in_ms", presence.invite_in);
  out.close('}');
}

static void write(JsonWriter& out, const message::TableItem& item) {
  out.open('{');
  out.field("table", item.table);
  out.field("game", item.game);
  out.field("opponent", item.opponent);
  out.field("you", item.you);
  out.field("seats", item.seats);
  out.field("status", item.status);
  out.field("turn", item.turn);
  out.field("ply", item.ply);
  write_pair(out, "stores", item.stores);
  out.field("scored", is_scored(item.game));
  out.field("result", item.result);
  out.field("clock", item.clock);
  out.field("watching", item.watching);
  out.close('}');
}

std::string encode(const Refusal& refusal) {
  JsonWriter out = begin_message("error");
  out.field("code", refusal.code);
  out.field("message", refusal.message);
  if (!refusal.reason.empty()) out.field("reason", refusal.reason);
  return end_message(out);
}

std::string encode(const message::Table& table) {
  JsonWriter out = begin_message("table");
  write_fields(out, table.now);
  out.field("ply", table.history.size());
  out.field("game", table.game);
  out.field("you", table.you);
  out.field("reclaim", table.reclaim);
  out.field("requests", table.requests);
  out.field("seats", table.seats);
  out.field("opponent", table.opponent);
  out.field("help", table.help);
  out.field("listed", table.listed);
  out.field("creator", table.creator);
  out.field("notes", table.notes);
  out.field("rematch", table.rematch);
  out.field("series", table.series);
  out.field("presence", table.presence);
  out.field("event", table.event);
  out.field("link_key", table.link_key);
  out.field("board", table.game->board());
  out.field("start", table.start);
  out.field("history", table.history);
  write_steps(out, "sweep", table.sweep);
  out.field("show_landings", table.now.show_landings);
  return end_message(out);
}

std::string encode(const message::Sown& sown) {
  JsonWriter out = begin_message("sown");
  write_fields(out, sown.now);
  out.field("ply", sown.ply);
  write_fields(out, sown.played);
  return end_message(out);
}

std::string encode(const message::Presence& presence) {
  JsonWriter out;
  out.value(presence);
  return out.take();
}

std::string encode(const message::Tables& tables) {
  JsonWriter out = begin_message("tables");
  out.field("mine", tables.mine);
  out.field("public", tables.listed);
  out.field("open", tables.open);
  out.field("events", tables.events);
  out.field("desks", tables.desks);
  out.field("alerts", tables.alerts);
  return end_message(out);
}

std::string encode(const message::Welcome& welcome) {
  JsonWriter out = begin_message("welcome");
  out.field("token", welcome.token);
  out.field("player", welcome.player.player);
  out.field("name", welcome.player.name);
  out.field("games", std::vector(games().begin(), games().end()));
  std::vector<const Game*> with_puzzles;
  std::ranges::copy_if(games(), std::back_inserter(with_puzzles), [](const Game* game) { return has_puzzles(*game); });
  out.field("puzzles", with_puzzles);
  out.field("build", welcome.build);
  out.field("share_url", welcome.share_url);
  out.field("needs_event_key", welcome.needs_event_key);
  out.field("store", welcome.store);
  out.field("stored", welcome.stored);
  out.field("limited", welcome.limited);
  return end_message(out);
}

std::string encode(const message::TableClosed& closed) {
  JsonWriter out = begin_message("table_closed");
  out.field("table", closed.table);
  return end_message(out);
}

std::string encode(const message::Renamed& renamed) {
  JsonWriter out = begin_message("renamed");
  out.field("name", renamed.name);
  return end_message(out);
}

std::string encode(const message::Talk& talk) {
  JsonWriter out = begin_message("talk");
  out.field("table", talk.table);
  out.field("from", talk.from);
  out.field("player", talk.player);
  out.key(std::holds_alternative<Reaction>(talk.words) ? "reaction" : "text");
  std::visit([&](const auto& words) { out.value(words); }, talk.words);
  return end_message(out);
}

std::string encode(const message::SeatPass& pass) {
  JsonWriter out = begin_message("seat_pass");
  out.field("table", pass.table);
  out.field("seat", pass.seat);
  out.field("pass", pass.pass);
  out.field("expires_in_ms", pass.expires_in);
  return end_message(out);
}

std::string encode(const message::Qr& qr) {
  JsonWriter out = begin_message("qr");
  out.field("rows", qr.rows);
  return end_message(out);
}

std::string encode(message::TypeOnly bare) {
  JsonWriter out = begin_message(spell(bare));
  return end_message(out);
}

std::string encode(const message::MovePreview& preview) {
  JsonWriter out = begin_message("preview");
  out.field("table", preview.table);
  out.field("ply", preview.ply);
  out.field("takebacks", preview.takebacks);
  out.field("move", preview.preview.move);
  write_steps(out, "steps", preview.preview.steps);
  out.field("left", preview.preview.left);
  out.key("choices");
  out.open('[');
  for (const Choice& choice : preview.preview.choices) {
    out.open('{');
    out.field("kind", choice.kind);
    out.field("pit", choice.pit);
    out.field("move", choice.move);
    out.field("done", choice.landing.has_value());
    out.field("landing", preview.show_landings ? choice.landing : std::nullopt);
    out.close('}');
  }
  out.close(']');
  return end_message(out);
}

std::string encode(const message::File& file) {
  JsonWriter out = begin_message("file");
  if (file.event) out.field("event", file.event);
  out.field("name", file.name);
  out.field("media_type", file.media_type);
  out.field("text", file.text);
  return end_message(out);
}

std::string as_answer(std::string encoded, const RequestId& id) {
  JsonWriter out;
  out.key("re");
  std::visit([&](const auto& value) { out.value(value); }, id);
  encoded.back() = ',';
  return std::move(encoded) + end_message(out);
}

}  // namespace pitstone
