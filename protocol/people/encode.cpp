#include "protocol/people/messages.hpp"

#include "protocol/decode_fields.hpp"
#include "protocol/encode_parts.hpp"

namespace pitstone {

std::optional<request::DeviceRequest> read_device_request(std::string_view type, const JsonFields& fields) {
  using namespace request;
  const auto label = [&] { return fields.has("label") ? clean_name(fields.text("label")) : ""; };
  const auto device = [&] { return fields.text("device", limits::key_bytes); };
  if (type == "list_devices") return ListDevices{};
  if (type == "make_device_link") return MakeDeviceLink{label()};
  if (type == "make_recovery_key") return MakeRecoveryKey{label()};
  if (type == "use_key") return UseKey{fields.text("key"), label(), fields.has("confirm") && fields.flag("confirm")};
  if (type == "approve_device") return ApproveDevice{unless_blank("device", clean_text(device()))};
  if (type == "sign_out") return fields.has("device") ? SignOut{device()} : SignOut{};
  return std::nullopt;
}

static void write(JsonWriter& out, const message::Device& device) {
  out.open('{');
  out.field("device", device.device);
  out.field("kind", device.kind);
  out.field("label", device.label);
  out.field("added_ms", device.added);
  out.field("current", device.current);
  out.close('}');
}

std::string encode(const message::Devices& devices) {
  JsonWriter out = begin_message("devices");
  out.field("devices", devices.devices);
  return end_message(out);
}

std::string encode(const message::Key& key) {
  JsonWriter out = begin_message("key");
  out.field("kind", key.kind);
  out.field("key", key.key);
  out.field("expires_in_ms", key.expires_in);
  return end_message(out);
}

std::string encode(const message::KeyPreview& preview) {
  JsonWriter out = begin_message("key_preview");
  out.field("kind", preview.kind);
  out.field("name", preview.name);
  out.field("code", preview.code);
  out.field("approved", preview.approved);
  return end_message(out);
}

std::string encode(const message::DeviceWaiting& waiting) {
  JsonWriter out = begin_message("device_waiting");
  out.field("device", waiting.device);
  out.field("label", waiting.label);
  out.field("code", waiting.code);
  return end_message(out);
}

std::string encode(const message::Linked& linked) {
  JsonWriter out = begin_message("linked");
  out.field("token", linked.token);
  return end_message(out);
}

}  // namespace pitstone
