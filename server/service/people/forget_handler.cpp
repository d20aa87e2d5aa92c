#include "server/service/people/forget_handler.hpp"

#include "server/service/people/device_handler.hpp"

namespace pitstone {

// What the store holds of someone who asks to be forgotten.
struct ForgetHandler::StoredTraces {
  PersonErasure erasure;
  std::vector<message::TableItem> tables;
  bool has_more_than_seats = false;
  std::vector<EventCode> clubs;  // Those whose histories are still to be searched.
  int conflicts = 0;
};

void ForgetHandler::forget(const RequestContext& context, int conflicts) {
  context.read_store(
      [player = context.person->id(), conflicts](Store& store) {
        StoredTraces traces{{player, {}, store.name_copies_of(player)},
                            store.tables_of(player),
                            has_more_than_seats(store, player),
                            store.clubs_of(player),
                            conflicts};
        // The histories are read after this, so they have at least these evenings.
        for (const EventCode& club : traces.clubs) {
          for (const EveningVersion& evening : store.evenings_of(club))
            traces.erasure.searched_evenings.insert(evening.code);
        }
        // Each of their other devices may once have been a person of its own.
        for (const KeyRow& key : store.keys_of(player)) {
          if (key.kind == KeyKind::device && key.id != player) traces.erasure.merged.push_back(key.id);
        }
        return traces;
      },
      [this, context](const StoredTraces& traces) {
        if (context.session->limited && traces.has_more_than_seats) return context.answer(limited_device());
        find_visits_to_clubs(context, traces);
      });
}

// A club may also know the person from evenings that they came to with another phone, or with none.
void ForgetHandler::find_visits_to_clubs(const RequestContext& context, StoredTraces traces) {
  if (traces.clubs.empty()) return commit_forgetting(context, traces);
  const EventCode club = traces.clubs.back();
  traces.clubs.pop_back();
  clubs_.get(club, {}, [this, context, traces = std::move(traces)](const ClubHistoryPtr& history) mutable {
    if (!history) return context.answer(store_unavailable());
    PersonErasure& erasure = traces.erasure;
    for (const Member& member : history->members) {
      if (!history->is_phone_of(member, erasure.player)) continue;
      for (const Member::Place place : member.places) {
        // The store itself erases each guest who has had this phone, so such a guest need not be listed.
        if (history->guest_at(place).has_had(erasure.player)) continue;
        erasure.guests.push_back({history->evenings[place.evening]->code, place.guest});
      }
    }
    find_visits_to_clubs(context, std::move(traces));
  });
}

void ForgetHandler::commit_forgetting(const RequestContext& context, const StoredTraces& traces) {
  const PlayerId& player = context.person->id();
  if (!context.person->may_be_stored && traces.erasure.name_copies.empty()) {
    runtime_.cluster->send_notice(Notice::Kind::forgotten, player, {""});
    return finish_forgetting(context, traces);
  }
  // An empty row is what keeps their token from working. It is added in case theirs was erased with an unused table.
  runtime_.commit_batcher.add(
      {.new_people = {{.player = player}}, .erasure = traces.erasure},
      [this, context, traces](std::optional<CommitStatus> status) {
        if (status == CommitStatus::stored) return finish_forgetting(context, traces);
        if (status == CommitStatus::conflict && traces.conflicts < limits::conflicts && context.person->may_act())
          return forget(context, traces.conflicts + 1);
        person_changes_.reload_rooms_of(context.person->id());
        person_changes_.schedule_comparison();
        context.answer(store_unavailable());
      });
}

void ForgetHandler::finish_forgetting(const RequestContext& context, const StoredTraces& traces) {
  const auto& [player, merged, name_copies, guests, searched_evenings] = traces.erasure;
  person_changes_.apply_forgetting(player, context.session.get());
  for (const PlayerId& other : merged) person_changes_.apply_forgetting(other);
  for (const PersonRow& copy : name_copies) person_changes_.erase_copied_name(copy.player, copy.name);
  for (const GuestOfEvent& guest : guests) person_changes_.erase_guest_name(guest);
  // Waking a table where they were waiting for an opponent makes it call the invitation off.
  for (const message::TableItem& item : traces.tables) {
    if (item.status == Status::waiting) tables_.wake_schedule().set(item.table, Millis(0));
  }
  context.answer(message::TypeOnly::forgotten);
}

}  // namespace pitstone
