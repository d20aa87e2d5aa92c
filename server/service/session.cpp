#include "server/service/session.hpp"

#include "protocol/text.hpp"
#include "server/service/room.hpp"

namespace pitstone {

Frame to_frame(std::string encoded) { return std::make_shared<const std::string>(std::move(encoded)); }

void Session::send(const Frame& frame) const {
  if (link != nullptr) link->send(frame);
}

void Session::answer(std::string encoded, const std::optional<RequestId>& id) const {
  send(to_frame(id ? as_answer(std::move(encoded), *id) : std::move(encoded)));
}

void Session::remember_whole_name(const std::string& whole) {
  whole_name = clean_name(whole) == whole ? nullptr : std::make_unique<std::string>(whole);
}

const std::string& Session::whole_name_of(const std::string& name) const {
  return whole_name && clean_name(*whole_name) == name ? *whole_name : name;
}

std::shared_ptr<Room> Session::subscription(const TableCode& code) const {
  for (const auto& room : subscriptions) {
    if (room->table().code == code) return room;
  }
  return nullptr;
}

EventRoomPtr Session::following(const EventCode& code) const {
  for (const auto& room : events) {
    if (room->event().code == code) return room;
  }
  return nullptr;
}

void Call::answer_encoded(std::string encoded) const {
  session->answer(std::move(encoded), id);
  session->busy = false;
  if (!session->waiting.empty()) session->common.ready.push_back(session);
  if (on_answered) on_answered();
}

void Call::answer(const Refusal& refusal) const {
  session->count(refusal);
  answer_encoded(encode(refusal));
}

Refusal hello_first() { return {ErrorCode::hello_first, "Send \"hello\" first."}; }

Refusal limited_device() {
  return {ErrorCode::not_allowed,
          "This browser was recognised only by its cookie, over plain HTTP. Use a recovery key or a link from another "
          "device first.",
          "limited"};
}

Refusal not_subscribed() { return {ErrorCode::not_allowed, "Join or watch the table first.", "not_subscribed"}; }

}  // namespace pitstone
