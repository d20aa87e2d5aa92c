#include "server/service/sessions/session.hpp"

#include "protocol/text.hpp"
#include "server/service/events/event_room.hpp"
#include "server/service/tables/table_room.hpp"

namespace pitstone {

void Session::send(const Frame& frame) const {
  if (link != nullptr) link->send(frame);
}

void Session::send_as_one_of(std::size_t audience, const Frame& frame) const {
  if (audience <= limits::watchers_told_at_once) return send(frame);
  if (link != nullptr) link->send_paced(frame);
}

void Session::answer(std::string encoded, const std::optional<RequestId>& id, const Frame& shared_start) const {
  if (link == nullptr) return;
  Frame frame = to_frame(id ? as_answer(std::move(encoded), *id) : std::move(encoded));
  shared_start ? link->send_in_two_parts(shared_start, frame) : link->send(std::move(frame));
}

void Session::remember_whole_name(const std::string& whole) {
  whole_name = clean_name(whole) == whole ? nullptr : std::make_unique<std::string>(whole);
}

const std::string& Session::whole_name_of(const std::string& name) const {
  return whole_name && clean_name(*whole_name) == name ? *whole_name : name;
}

TableRoomPtr Session::followed_table(const TableCode& code) const {
  const auto found = std::ranges::find(tables, code, &TableRoom::code);
  return found == tables.end() ? nullptr : *found;
}

EventRoomPtr Session::followed_event(const EventCode& code) const {
  const auto found = std::ranges::find(events, code, &EventRoom::code);
  return found == events.end() ? nullptr : *found;
}

std::optional<Refusal> Session::check_can_follow_table(const TableCode& code) const {
  if (!runtime.settings.enforces_limits() || tables.size() < limits::subscriptions || followed_table(code)) return {};
  return Refusal{ErrorCode::too_many, "This connection follows too many tables. Leave one first.", "subscriptions"};
}

std::optional<Refusal> Session::check_can_follow_event(const EventCode& code) const {
  if (!runtime.settings.enforces_limits() || events.size() < limits::followed_events || followed_event(code)) return {};
  return Refusal{ErrorCode::too_many, "This connection follows too many events. Leave one first.", "subscriptions"};
}

}  // namespace pitstone
