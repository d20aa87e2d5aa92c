#include "server/service/herald.hpp"

#include "protocol/encode.hpp"
#include "protocol/events/export.hpp"
#include "server/event/decide.hpp"
#include "server/event/refusals.hpp"

namespace pitstone {
namespace {

using View = EventRoom::View;

bool can_follow(const Call& call) { return call.session->link != nullptr && call.session->person == call.person; }

}  // namespace

EventRoom::Scene Herald::scene() { return {storage_.now().play, signpost_.addresses()}; }

void Herald::show(const Call& call, const EventRoomPtr& room, View view, const std::string& host_secret) {
  if (!can_follow(call)) return call.answer(hello_first());
  room->follow(*call.session, view, storage_.now().play);
  call.answer_encoded(room->view_for(*call.session, scene(), host_secret));
}

void Herald::answer(const EventRoom::Errand& errand, const EventRoomPtr& room, const Outcome& outcome) {
  const auto& [call, command, conflicts] = errand;
  const auto* host = std::get_if<request::AsHost>(&command);
  if (room->deleted && host != nullptr && is<request::host::Delete>(host->action)) {
    return call.answer_encoded(encode(message::EventClosed{room->event().code, CloseReason::deleted}));
  }
  if (room->deleted) return call.answer(no_such_event());
  if (host != nullptr) return answer_host(call, host->action, room, outcome);
  if (const auto* open = std::get_if<request::OpenEvent>(&command); open != nullptr && can_follow(call)) {
    room->follow(*call.session, View::guest, storage_.now().play);
    room->set_wants_bracket(*call.session, open->bracket);
  }
  show(call, room, is<request::WatchEvent>(command) ? View::wall : View::guest);
}

void Herald::answer_host(const Call& call, const request::HostAction& action, const EventRoomPtr& room,
                         const Outcome& outcome) {
  using namespace request::host;
  const Event& event = room->event();
  const Millis now = storage_.now().play;
  EventViews views(event, room->attendance, now);
  if (can_follow(call)) room->follow(*call.session, View::desk, now);

  if (const auto* expect = std::get_if<Expect>(&action)) {
    call.answer_encoded(encode(
        message::GuestList{event.code, outcome.names ? *outcome.names : match_guest_list(event, expect->names)}));
  } else if (const auto* let_in = std::get_if<LetBackIn>(&action)) {
    call.answer_encoded(encode(message::GuestPass{event.code, let_in->guest, outcome.secret, limits::pass_lifetime}));
  } else if (const auto* history = std::get_if<History>(&action)) {
    if (!event.has_guest(history->guest)) return call.answer(no_such_guest());
    call.answer_encoded(encode(views.history_for_desk(event.guest(history->guest))));
  } else if (const auto* wanted = std::get_if<Export>(&action)) {
    call.answer_encoded(encode(export_file(views.record(), wanted->file)));
  } else {
    show(call, room, View::desk, outcome.secret);
  }
}

// Views also change as waits run out, so they are compared now and then even if nothing was stored.
void Herald::tell(const EventRoomPtr& room) {
  if (room->deleted) return;
  const Millis now = world_.clock.steady();
  const auto is_due = [&](bool& owed, Millis& told_at, Millis interval) {
    if (now - told_at < (owed ? interval : std::max(interval, limits::presence_interval))) return false;
    owed = false;
    told_at = now;
    return true;
  };
  const auto guests = Millis(room->event().guests.size());
  if (is_due(room->guests_owed, room->guests_told_at, guests / limits::guests_told_per_ms)) {
    tell_tables(*room);
    if (!room->deserted()) room->tell_guests(scene());
  }
  if (is_due(room->overviews_owed, room->overviews_told_at, limits::overview_interval + guests) && !room->deserted()) {
    room->tell_walls_and_desks(scene());
  }
}

void Herald::tell_tables(EventRoom& room) {
  std::erase_if(room.tables, [](const std::weak_ptr<Room>& table) { return table.expired(); });
  for (const std::weak_ptr<Room>& known : std::vector(room.tables)) {
    const RoomPtr table = known.lock();
    if (!table || table->deleted) continue;
    if (table->update_event_view()) table->tell_table(rooms_.clock(), nullptr);
    if (storage_.healthy()) referee_.bring_up_to_date(table);
  }
}

}  // namespace pitstone
