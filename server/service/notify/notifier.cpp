#include "server/service/notify/notifier.hpp"

#include "server/service/events/event_room.hpp"

namespace pitstone {
namespace {

Millis notification_delay(bool is_connected) { return is_connected ? limits::seen_wait : Millis(0); }

bool is_still_called(const EventRoom& room, const PlayerId& player, MeetingNumber meeting) {
  const Guest* guest = room.event().guest_of(player);
  return !room.deleted && guest != nullptr && guest->current_meeting == meeting;
}

}  // namespace

void Notifier::tell_of_change(const TableRoom& room, Seat seat, NewsKind kind) {
  const Table& table = room.table();
  message::Notification content{.kind = kind, .table = kind == NewsKind::rematch_begun ? *table.rematch : table.code};
  if (kind == NewsKind::offer) content.offer = table.offers.back().what;
  if (table.is_by_days() && table.running_clock() == seat)
    content.left = table.time_left(runtime_.play_clock.now())[seat];
  queue_for_seat(room, seat, std::move(content));
}

void Notifier::tell_of_talk(const TableRoom& room, Seat seat, const TalkWords& words) {
  // Someone who is only invited cannot read the table's talk, and nor can a phone that its guest has replaced.
  const PlayerId* holder = room.table().holder(seat);
  if (holder == nullptr || !room.seat_for_talk(*holder)) return;
  message::Notification content{.kind = NewsKind::talk, .table = room.code()};
  if (const auto* reaction = std::get_if<Reaction>(&words)) content.reaction = *reaction;
  if (const auto* text = std::get_if<std::string>(&words)) content.text = *text;
  queue_for_seat(room, seat, std::move(content));
}

void Notifier::queue_for_seat(const TableRoom& room, Seat seat, message::Notification content) {
  const std::shared_ptr<Person>& person = room.person_for(seat);
  if (runtime_.push_sender == nullptr || !person) return;
  content.game = room.table().setup.game;
  content.name = room.name_for(other(seat));
  const bool is_soon_stale = room.event || (content.kind == NewsKind::your_turn && room.table().has_live_clock());
  // An opponent who was forgotten earlier has no name here, and the news of the game still matters.
  const std::shared_ptr<Person> named = room.forgotten_seats()[other(seat)] ? nullptr : room.person_for(other(seat));
  queue_.add({.to = person->id(),
              .code = room.code(),
              .content = std::move(content),
              .lifetime = is_soon_stale ? limits::call_notification_lifetime : limits::notification_lifetime,
              .is_outdated = [named] { return named && named->forgotten(); }},
             notification_delay(room.is_present(person->id())));
}

void Notifier::tell_of_calls(const EventRoomPtr& room, const std::vector<EventEntry>& entries) {
  if (runtime_.push_sender == nullptr) return;
  const Event& event = room->event();
  for (const EventEntry& entry : entries) {
    const auto* called = std::get_if<event_fact::Called>(&entry.fact);
    if (called == nullptr) continue;
    const Meeting& meeting = event.meeting(called->meeting);
    if (meeting.over()) continue;
    for (const Seat side : both_seats) {
      const Guest& guest = event.guest(meeting.guest(side));
      if (!guest.has_phone() || guest.is_bot()) continue;
      const auto is_outdated = [room, player = guest.player, number = meeting.number] {
        return !is_still_called(*room, player, number);
      };
      queue_.add({.to = guest.player,
                  .code = event.code,
                  .content = {.kind = NewsKind::called,
                              .event = event.code,
                              .game = event.settings.game,
                              .text = event.settings.title,
                              .table_number = called->number},
                  .lifetime = limits::call_notification_lifetime,
                  .is_outdated = is_outdated},
                 notification_delay(room->attendance.here(guest)));
    }
  }
}

void Notifier::drop_outdated_news(const TableRoom& room) {
  const Table& table = room.table();
  for (const Seat seat : both_seats) {
    if (table.holder(seat) != nullptr) queue_.cancel_all_but_talk(*table.holder(seat), table.code);
  }
  if (table.setup.invited) queue_.cancel_all_but_talk(*table.setup.invited, table.code);
}

void Notifier::handle_seen(const RequestContext& context, const std::string& code) {
  const Session& session = *context.session;
  if (runtime_.push_sender != nullptr && (session.followed_table(code) || session.followed_event(code))) {
    queue_.cancel(context.person->id(), code);
    runtime_.cluster->send_notice(Notice::Kind::seen, context.person->id(), {code});
  }
  context.answer(message::TypeOnly::ok);
}

}  // namespace pitstone
