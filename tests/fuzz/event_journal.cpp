// Fuzzes the reader of an event's stored entries, one to a line, and the code that applies them.
#include <nlohmann/json.hpp>

#include "protocol/encode.hpp"
#include "server/event/advance.hpp"
#include "server/event/formats/rounds.hpp"
#include "server/event/visitor_view.hpp"
#include "server/store/journal/event_codec.hpp"
#include "tests/fuzz/fuzzing.hpp"

FUZZ_TARGET(event_journal) {
  using namespace pitstone;
  using testing::insist;
  Event event;
  Moment now;
  try {
    for (const std::string_view line : testing::lines_of(data, size)) {
      const EventEntry entry{now, decode_event_fact(line)};
      const std::string stored = encode_event_fact(entry.fact);
      insist(encode_event_fact(decode_event_fact(stored)) == stored, "an entry reads back as written");
      pitstone::apply(event, entry);
      now.play += Millis(40'000);
    }
    require_complete_commit(event);
  } catch (const BrokenJournal&) {
    return 0;
  }

  const Attendance attendance(Millis(0));
  EventEditor editor(event, attendance, now, [] { return "CODE"; });
  advance_event(editor, {});
  if (!editor.pairing_job) event.format().start_round(editor);
  if (editor.pairing_job) begin_round(editor, editor.pairing_job->run());

  EventViews views(event, attendance, now.play);
  const message::EventOverview about = views.about({}, {});
  const message::Wall wall = views.wall();
  const message::Desk desk = views.desk({}, 0);
  const message::Bracket bracket = views.bracket(true).value_or(message::Bracket{});
  insist(nlohmann::json::accept(encode(message::Event{&about, event.seq, nullptr, &wall, &desk, {}, {}, {}, &bracket})),
         "a view is valid JSON");
  for (const Guest& guest : event.guests)
    insist(views.own_part(guest).guest.guest == guest.number, "a guest is themselves");
  VisitorViews visitors(views, {}, {});
  for (const ViewKind show : {ViewKind::games, ViewKind::finished, ViewKind::standings, ViewKind::game}) {
    for (const request::ViewEvent& asked : {request::ViewEvent{show}, {show, 2, 1}, {show, 1, std::nullopt, 1}}) {
      insist(visitors.view(asked) == visitors.view(visitors.simplified(asked)),
             "a plainer request gives the same view");
    }
  }
  return 0;
}
