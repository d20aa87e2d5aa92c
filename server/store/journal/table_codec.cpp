#include "server/store/journal/table_codec.hpp"

#include "protocol/json/writer.hpp"
#include "server/store/journal/entry_reading.hpp"

namespace pitstone {
namespace {

struct FactWriter {
  JsonWriter& out;

  void ending(const Ending& ending) const {
    out.field("result", ending.result);
    out.field("reason", ending.reason);
  }

  void holder(const char* kind, Seat seat, const PlayerId& player) const {
    out.field("is", kind);
    out.field("seat", seat);
    out.field("player", player);
  }

  void operator()(const fact::Created& created) const {
    out.field("is", "created");
    out.field("game", created.game);
    out.field("opponent", created.opponent);
    out.field("listed", created.listed);
    out.field("creator", created.creator);
    if (!created.show_landings) out.field("show_landings", false);
    if (created.position) out.field("position", created.position);
    if (created.clock) {
      out.field("initial_ms", created.clock->initial);
      out.field("increment_ms", created.clock->increment);
    }
    if (created.series) {
      out.field("south_wins", created.series->wins.south);
      out.field("north_wins", created.series->wins.north);
      out.field("draws", created.series->draws);
    }
    if (created.booking) {
      out.field("event", created.booking->event);
      out.field("meeting", created.booking->meeting);
      out.field("for_south", created.booking->players.south);
      out.field("for_north", created.booking->players.north);
    }
  }
  void operator()(const fact::Seated& seated) const { holder("seated", seated.seat, seated.player); }
  void operator()(const fact::Moved& moved) const {
    out.field("is", "moved");
    out.field("move", moved.move);
    if (moved.left) out.field("left_ms", *moved.left);
    if (moved.ending) ending(*moved.ending);
  }
  void operator()(const fact::Ended& ended) const {
    out.field("is", "ended");
    ending(ended.ending);
  }
  void operator()(const fact::Offered& offered) const {
    out.field("is", "offered");
    out.field("what", offered.offer.what);
    out.field("by", offered.offer.by);
  }
  void operator()(const fact::OfferClosed& closed) const {
    out.field("is", "offer_closed");
    out.field("what", closed.what);
  }
  void operator()(const fact::TookBack& took) const {
    out.field("is", "took_back");
    out.field("ply", took.ply);
    out.field("by", took.by);
  }
  void operator()(const fact::Listed& listed) const {
    out.field("is", "listed");
    out.field("listed", listed.listed);
  }
  void operator()(const fact::TeachingAgreed& agreed) const {
    out.field("is", "teaching_agreed");
    out.field("asker", agreed.asker);
  }
  void operator()(const fact::PassIssued& pass) const {
    out.field("is", "pass_issued");
    out.field("seat", pass.seat);
    out.field("hash", pass.hash);
    out.field("expires_ms", pass.expires);
    out.field("invitation", pass.invitation);
  }
  void operator()(const fact::PassUsed& used) const { holder("pass_used", used.seat, used.player); }
  void operator()(const fact::Reclaimed& back) const { holder("reclaimed", back.seat, back.player); }
  void operator()(const fact::Rebooked& rebooked) const {
    holder("rebooked", rebooked.seat, rebooked.player);
    if (rebooked.granted) out.field("granted", true);
  }
  void operator()(const fact::SeatRequested& asked) const { holder("seat_requested", asked.seat, asked.player); }
  void operator()(const fact::RequestAnswered& answered) const {
    out.field("is", "request_answered");
    out.field("request", answered.request);
    out.field("accepted", answered.accepted);
  }
  void operator()(const fact::SeatGranted& granted) const { holder("seat_granted", granted.seat, granted.player); }
  void operator()(const fact::Merged& merged) const {
    out.field("is", "merged");
    out.field("from", merged.from);
    out.field("player", merged.player);
  }
  void operator()(const fact::Rematched& rematched) const {
    out.field("is", "rematched");
    out.field("next", rematched.next);
  }
};

Ending read_ending(const JsonFields& fields) {
  Ending ending{.reason = fields.text("reason")};
  if (fields.has("result")) ending.result = fields.word<Result>("result");
  return ending;
}

fact::Created read_created(const JsonFields& fields) {
  constexpr int most_games = 1'000'000'000;
  fact::Created created{.game = fields.text("game")};
  created.opponent = fields.word<Opponent>("opponent");
  created.listed = fields.flag("listed");
  created.creator = fields.word<Seat>("creator");
  if (fields.has("show_landings")) created.show_landings = fields.flag("show_landings");
  if (fields.has("position")) created.position = fields.text("position");
  if (fields.has("initial_ms")) created.clock = TimeControl{fields.millis("initial_ms"), fields.millis("increment_ms")};
  if (fields.has("draws")) {
    created.series = Series{{fields.count("south_wins", most_games), fields.count("north_wins", most_games)},
                            fields.count("draws", most_games)};
  }
  if (fields.has("event")) {
    created.booking = std::make_shared<const Booking>(
        Booking{fields.text("event"), fields.count("meeting"), {fields.text("for_south"), fields.text("for_north")}});
  }
  return created;
}

fact::Moved read_moved(const JsonFields& fields) {
  fact::Moved moved{.move = fields.text("move")};
  if (fields.has("left_ms")) moved.left = fields.millis("left_ms");
  if (fields.has("reason")) moved.ending = read_ending(fields);
  return moved;
}

Fact read_fact(const JsonFields& fields) {
  using namespace fact;
  const std::string_view kind = fields.text("is");
  if (kind == "moved") return read_moved(fields);
  if (kind == "created") return read_created(fields);
  if (kind == "seated") return Seated{fields.word<Seat>("seat"), fields.text("player")};
  if (kind == "ended") return Ended{read_ending(fields)};
  if (kind == "offered") return Offered{{fields.word<OfferKind>("what"), fields.word<Seat>("by")}};
  if (kind == "offer_closed") return OfferClosed{fields.word<OfferKind>("what")};
  if (kind == "took_back") return TookBack{fields.count("ply"), fields.word<Seat>("by")};
  if (kind == "listed") return Listed{fields.flag("listed")};
  if (kind == "teaching_agreed") return TeachingAgreed{fields.word<Seat>("asker")};
  if (kind == "pass_issued") {
    return PassIssued{fields.word<Seat>("seat"), fields.text("hash"), fields.millis("expires_ms"),
                      fields.flag("invitation")};
  }
  if (kind == "pass_used") return PassUsed{fields.word<Seat>("seat"), fields.text("player")};
  if (kind == "reclaimed") return Reclaimed{fields.word<Seat>("seat"), fields.text("player")};
  if (kind == "rebooked") return Rebooked{fields.word<Seat>("seat"), fields.text("player"), fields.has("granted")};
  if (kind == "seat_requested") return SeatRequested{fields.word<Seat>("seat"), fields.text("player")};
  if (kind == "request_answered") return RequestAnswered{fields.count("request"), fields.flag("accepted")};
  if (kind == "seat_granted") return SeatGranted{fields.word<Seat>("seat"), fields.text("player")};
  if (kind == "merged") return Merged{fields.text("from"), fields.text("player")};
  if (kind == "rematched") return Rematched{fields.text("next")};
  JsonFields::refuse("is", "names no known kind of entry");
}

}  // namespace

std::string encode_fact(const Fact& fact) {
  JsonWriter out;
  out.open('{');
  std::visit(FactWriter{out}, fact);
  out.close('}');
  return out.take();
}

Fact decode_fact(std::string_view text) { return read_entry(text, read_fact); }

}  // namespace pitstone
