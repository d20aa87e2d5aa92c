// One commit in the making. Each fact is applied to a working copy of the event as it is recorded, so a decision can
// build on the ones before it, and a crowd's commands can share a commit.
#pragma once

#include <functional>
#include <set>

#include "server/event/attendance.hpp"
#include "server/event/pairing.hpp"

namespace pitstone {

struct NewTable {
  TableCode code;
  std::vector<Entry> entries;
};

class EventEditor {
 public:
  // If the draft is not stored, `working_copy` must be thrown away.
  EventEditor(Event& working_copy, const Attendance& who_is_here, Moment time,
              std::function<TableCode()> fresh_table_code)
      : event(working_copy),
        attendance(who_is_here),
        now(time),
        fresh_code(std::move(fresh_table_code)),
        working_(working_copy) {}

  void record(EventFact fact) {
    entries.push_back({now, std::move(fact)});
    pitstone::apply(working_, entries.back());
    if (const auto* set = std::get_if<event_fact::PhoneSet>(&entries.back().fact)) guest_rows.insert(set->guest);
  }

  const Guest& admit(GuestState state, bool approved, const std::string& name, const std::string& once = {}) {
    record(event_fact::Arrived{state, approved, once.empty() ? std::nullopt : std::optional(once)});
    rename(event.guests.back(), name);
    return event.guests.back();
  }

  // Needs an entry beside it, since only entries make a commit.
  void rename(const Guest& guest, const std::string& name) {
    working_.guest(guest.number).rename(name);
    guest_rows.insert(guest.number);
  }

  void set_state(const Guest& guest, GuestState state, bool again = false) {
    if (guest.state != state || guest.again != again) record(event_fact::StateSet{guest.number, state, again});
  }

  void settle(const Meeting& meeting, std::optional<Result> result, How how) {
    record(event_fact::Settled{meeting.number, result, how});
  }

  void call_off(const Meeting& meeting) { settle(meeting, std::nullopt, How::called_off); }

  // A copy, to walk while meetings open and close.
  [[nodiscard]] std::vector<MeetingNumber> open_meetings() const {
    return {event.open_meetings.begin(), event.open_meetings.end()};
  }

  const Event& event;
  const Attendance& attendance;
  Moment now;
  std::function<TableCode()> fresh_code;

  std::vector<EventEntry> entries;
  std::set<GuestNumber> guest_rows;  // Those whose name or phone has changed.
  std::vector<NewTable> tables;
  // Pairing a round can take a while, so it is left to the caller: see formats/rounds.hpp.
  std::optional<PairingJob> pairing_job;

 private:
  Event& working_;
};

}  // namespace pitstone
