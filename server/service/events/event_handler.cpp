#include "server/service/events/event_handler.hpp"

namespace pitstone {
namespace {

Refusal too_many_watchers() {
  return {ErrorCode::too_many, "This event has all the watchers it can take.", "watchers"};
}

}  // namespace

void EventHandler::handle(const RequestContext& context, const request::AtEvent& asked) {
  lookup_.find_event(
      context, asked, [this, command = QueuedEventCommand{context, asked.command}](const FoundEvent& found) {
        const EventRoomPtr& room = found.room;
        if (!room) return command.context.answer(found.refusal);
        if (const auto refusal = check_allowed(command, *room)) return command.context.answer(*refusal);
        if (const auto* open = std::get_if<request::OpenEvent>(&command.request); open != nullptr && open->test) {
          room->count_phone_test();
          runtime_.cluster->send_notice(Notice::Kind::tested, room->code(), {});
        }
        const auto* host = std::get_if<request::AsHost>(&command.request);
        if (host != nullptr && is<request::host::SetPicture>(host->action)) {
          return pictures_.check(
              command, [this, room](QueuedEventCommand checked) { committer_.enqueue(std::move(checked), room); });
        }
        // check_allowed() lets a wrong secret through if a reload is due. Such a request must not be answered from
        // here.
        const bool host_unproved = host != nullptr && !is_host(room->event(), requester_of(command.context, *host));
        if (host_unproved || must_reload_first(command, *room) ||
            !is_read_only(room->event(), command.request, command.context.person->id())) {
          return committer_.enqueue(command, room);
        }
        // Reading does not wait in the queue, so it goes on while the disk is slow or full.
        publisher_.answer(command, room, {});
      });
}

void EventHandler::leave(const RequestContext& context, const std::string& code) {
  Session& session = *context.session;
  if (const EventRoomPtr room = session.followed_event(code)) room->unfollow(session);
  if (session.visited_event && session.visited_event->watch_code == code) end_visit(session);
  context.answer(message::TypeOnly::ok);
}

std::optional<Refusal> EventHandler::check_allowed(const QueuedEventCommand& command, const EventRoom& room) const {
  Session& session = *command.context.session;
  Person& person = *command.context.person;
  if (auto refusal = session.check_can_follow_event(room.code())) return refusal;
  if (must_reload_first(command, room) && !runtime_.store_queue.healthy()) return store_unavailable();

  if (const auto* host = std::get_if<request::AsHost>(&command.request)) {
    // A wrong secret is refused here at once, unless a reload is due: the server's owner may just have added it. The
    // request is then queued, and decide_for_host() checks the secret of every queued request after the reload.
    auto refusal = check_host(room.event(), host->action, requester_of(command.context, *host));
    if (refusal && !room.needs_reload) return refusal;
    if (is<request::host::Export>(host->action) && !session.exports.take(limits::exports, runtime_)) {
      return slow_down("exports");
    }
    return std::nullopt;
  }
  if (is<request::ViewEvent>(command.request)) {
    if (session.visited_event.get() == &room || room.visitors.size() < limits::event_visitors) return std::nullopt;
    return too_many_watchers();
  }
  if (is<request::OpenEvent, request::WatchEvent>(command.request)) {
    const bool belongs = session.followed_event(room.code()) || room.event().guest_of(person.id()) != nullptr;
    if (belongs || !room.has_too_many_watchers()) return std::nullopt;
    return too_many_watchers();
  }
  if (room.queue.size() >= limits::queued_event_commands) return slow_down("messages");
  if (!person.event_changes.take(limits::guest_change_rate, runtime_)) return slow_down("changes");
  return std::nullopt;
}

// A newcomer may have seen a later state of the event on another node, and a host's secret may have been replaced
// there.
bool EventHandler::must_reload_first(const QueuedEventCommand& command, const EventRoom& room) const {
  return runtime_.cluster->may_have_changed_elsewhere(room) &&
         (is<request::AsHost>(command.request) || !command.context.session->followed_event(room.code()));
}

}  // namespace pitstone
