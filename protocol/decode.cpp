#include "protocol/decode.hpp"

#include "protocol/decode_fields.hpp"
#include "protocol/json/strict_parser.hpp"

namespace pitstone {
namespace {

std::optional<RequestId> read_id(const JsonFields& fields) {
  if (!fields.has("id")) return std::nullopt;
  if (fields.has_text("id")) return fields.text("id", limits::request_id_bytes);
  return fields.integer("id", -JsonFields::largest_integer, JsonFields::largest_integer);
}

TableCode read_code(const JsonFields& fields) { return normal_code(fields.text("table")); }

request::Hello read_hello(const JsonFields& fields) {
  if (fields.count("protocol") != protocol_version) {
    JsonFields::refuse("protocol", "must be " + std::to_string(protocol_version));
  }
  request::Hello hello;
  if (fields.has("name")) {
    hello.name = clean_name(fields.text("name"));
    hello.whole_name = clean_name(fields.text("name"), limits::guest_name_characters);
  }
  if (fields.has("token")) hello.token = fields.text("token");
  if (fields.has("link_key")) hello.link_key = fields.text("link_key", limits::key_bytes);
  return hello;
}

request::Create read_create(const JsonFields& fields) {
  request::Create create{.game = read_game(fields), .clock = read_clock(fields)};
  if (fields.has("seat")) create.seat = fields.word<SeatWish>("seat");
  if (fields.has("opponent")) create.opponent = fields.word<Opponent>("opponent");
  create.level = read_level(fields);
  create.once = read_once(fields);
  if (fields.has("listed")) create.listed = fields.flag("listed");
  if (fields.has("show_landings")) create.show_landings = fields.flag("show_landings");
  if (fields.has("position")) create.position = read_start(fields, *create.game);
  // A stranger is offered a table by its game and clock alone.
  if (create.opponent == Opponent::anyone && (create.position || !create.show_landings)) {
    JsonFields::refuse(create.position ? "position" : "show_landings", "cannot be changed for a table open to anyone");
  }
  return create;
}

request::ReadRecord read_record_part(const JsonFields& fields) {
  request::ReadRecord read{.text = fields.text("text")};
  if (fields.has("part")) read.part = fields.count("part");
  if (fields.has("more")) read.more = fields.flag("more");
  if (fields.has("game")) read.game = read_game(fields);
  if (fields.has("index")) read.index = fields.count("index");
  return read;
}

request::Sow read_sow(const JsonFields& fields) {
  request::Sow sow{.ply = fields.count("ply")};
  sow.move = fields.text("move", limits::move_bytes);
  if (fields.has("takebacks")) sow.takebacks = fields.count("takebacks");
  if (fields.has("think_ms")) sow.think = fields.millis("think_ms");
  return sow;
}

std::optional<request::Command> read_command(std::string_view type, const JsonFields& fields) {
  using namespace request;
  if (type == "sow") return read_sow(fields);
  if (type == "join") return Join{};
  if (type == "set_listed") return SetListed{fields.flag("listed")};
  if (type == "abort") return Abort{};
  if (type == "resign") return Resign{};
  if (type == "offer") return Offer{fields.word<OfferKind>("what")};
  if (type == "accept") return Accept{fields.word<OfferKind>("what")};
  if (type == "decline") return Decline{fields.word<OfferKind>("what")};
  if (type == "claim") return Claim{};
  if (type == "carry_seat") return CarrySeat{};
  if (type == "invite_back") return InviteBack{};
  if (type == "use_pass") return UsePass{fields.text("pass")};
  if (type == "reclaim") return Reclaim{};
  if (type == "ask_for_seat") return AskForSeat{fields.word<Seat>("seat")};
  if (type == "answer_request") return AnswerRequest{fields.count("request"), fields.flag("accept")};
  if (type == "invite_bot") return InviteBot{read_level(fields)};
  return std::nullopt;
}

Request read_request(const JsonFields& fields) {
  using namespace request;
  const std::string_view type = fields.text("type");
  if (auto command = read_command(type, fields)) return AtTable{read_code(fields), std::move(*command)};
  if (type == "ping") return Ping{};
  if (type == "hello") return read_hello(fields);
  if (type == "rename")
    return Rename{clean_name(fields.text("name")), clean_name(fields.text("name"), limits::guest_name_characters)};
  if (type == "forget") return Forget{};
  if (type == "create") return read_create(fields);
  if (type == "play_anyone") return PlayAnyone{read_game(fields), read_clock(fields)};
  if (type == "watch") return Watch{read_code(fields)};
  if (type == "leave") return Leave{read_code(fields)};
  if (type == "list_tables") return ListTables{};
  if (type == "qr") return Qr{fields.text("text", limits::qr_bytes)};
  if (type == "preview") return PreviewMove{read_code(fields), fields.text("move", limits::move_bytes)};
  if (type == "write_record") return WriteRecord{read_code(fields)};
  if (type == "read_record") return read_record_part(fields);
  if (type == "react" || type == "say") {
    Talk talk{.table = read_code(fields)};
    if (type == "react") {
      talk.words = fields.word<Reaction>("reaction");
    } else {
      talk.words = unless_blank("text", read_line(fields, "text", limits::talk_characters, limits::talk_bytes));
    }
    return talk;
  }
  if (auto request = read_coach_request(type, fields)) return std::move(*request);
  if (auto request = read_device_request(type, fields)) return std::move(*request);
  if (auto request = read_event_request(type, fields)) return std::move(*request);
  JsonFields::refuse("type", "is not a request that this server knows");
}

}  // namespace

Decoded decode(std::string_view text) {
  Decoded decoded;
  try {
    if (text.size() > limits::message_bytes) {
      throw BadField("A message may have at most " + std::to_string(limits::message_bytes) + " bytes.");
    }
    const StrictJson parsed(text);
    if (!parsed.root().is_object()) throw BadField("A message must be one valid JSON object.");
    const JsonFields fields(parsed.root());
    decoded.id = read_id(fields);
    if (parsed.flaw()) throw BadField(*parsed.flaw());
    if (text.size() > limits::request_bytes && fields.text("type") != "host" && fields.text("type") != "create_event") {
      throw BadField("Any request but a host's may have at most " + std::to_string(limits::request_bytes) + " bytes.");
    }
    decoded.content = read_request(fields);
  } catch (const BadField& error) {
    decoded.content = Refusal{ErrorCode::bad_request, error.what()};
  }
  return decoded;
}

}  // namespace pitstone
