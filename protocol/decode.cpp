#include "protocol/decode.hpp"

#include "protocol/json/reader.hpp"
#include "protocol/json/strict_parser.hpp"

namespace pitstone {
namespace {

std::optional<RequestId> read_request_id(const JsonFields& fields) {
  if (!fields.has("id")) return std::nullopt;
  if (fields.has_text("id")) return fields.text("id", limits::request_id_bytes);
  return fields.integer("id", -JsonFields::largest_integer, JsonFields::largest_integer);
}

BadField too_long() {
  return BadField("A message may have at most " + std::to_string(limits::message_bytes) + " bytes.");
}

template <class... Kinds>
bool is_tag_of_any(FieldsOf<std::variant<Kinds...>> /*kinds*/, std::string_view tag) {
  return ((tag == tag_of(FieldsOf<Kinds>{})) || ...);
}

Request read_request(const FieldReader& fields) {
  using namespace request;
  const std::string_view type = fields.text("type");
  if (auto command = fields.read_tagged<Command>(type)) return AtTable{as::code(fields, "table"), std::move(*command)};
  if (auto other = fields.read_tagged<Request>(type)) return std::move(*other);
  if (auto of_coach = fields.read_tagged<CoachRequest>(type)) return std::move(*of_coach);
  if (auto of_devices = fields.read_tagged<DeviceRequest>(type)) return std::move(*of_devices);
  if (is_tag_of_any(FieldsOf<EventCommand>{}, type)) {
    const char* room = is_tag_of_any(FieldsOf<ClubCommand>{}, type) ? "club" : "event";
    return AtEvent{as::code(fields, room), fields.read_tagged<EventCommand>(type).value()};
  }
  if (type == "react" || type == "say") return fields.read<Talk>();
  JsonFields::refuse("type", "is not a request that this server knows");
}

}  // namespace

Decoded decode(std::string_view text) {
  Decoded decoded;
  try {
    if (text.size() > limits::picture_message_bytes) throw too_long();
    const StrictParser parsed(text);
    if (!parsed.root().is_object()) throw BadField("A message must be one valid JSON object.");
    const JsonFields fields(parsed.root());
    decoded.id = read_request_id(fields);
    if (parsed.flaw()) throw BadField(*parsed.flaw());
    if (text.size() > limits::message_bytes && !fields.has("png")) throw too_long();
    if (text.size() > limits::request_bytes && fields.text("type") != "host" && fields.text("type") != "create_event") {
      throw BadField("Any request but a host's may have at most " + std::to_string(limits::request_bytes) + " bytes.");
    }
    decoded.content = read_request(FieldReader(fields));
  } catch (const BadField& error) {
    decoded.content = Refusal{ErrorCode::bad_request, error.what()};
  }
  return decoded;
}

}  // namespace pitstone
