#include "server/service/events/recap_download.hpp"

#include <algorithm>

#include "protocol/records/record.hpp"
#include "server/table/views.hpp"

namespace pitstone {
namespace {

Refusal no_recap() { return {ErrorCode::no_such_event, "This event has no recap."}; }

// A table that is missing or damaged is left out, so that the other games can still be had.
std::vector<Table> read_finished_tables(Store& store, const std::vector<TableCode>& codes) {
  std::vector<Table> tables;
  for (const TableCode& code : codes) {
    try {
      if (const auto stored = store.load_table(code)) tables.push_back(applied({.code = code}, stored->entries));
    } catch (const BrokenJournal&) {
      continue;
    }
  }
  std::erase_if(tables, [](const Table& table) { return !table.ending || !table.setup.booking; });
  return tables;
}

std::string recap_record_of(const EventRoom& room, const Table& table) {
  const Event& event = room.event();
  message::Table view = table_view(table, {}, false);
  view.event = table_event_view(event, table);
  for (const Seat seat : both_seats) {
    // With names, the results would add up to the points.
    const bool named = !event.settings.hide_scores &&
                       room.club_context().may_name_in_recap(event, event.guest(view.event->guests[seat].guest));
    if (view.seats[seat]) view.seats[seat]->name = named ? view.event->guests[seat].name : "";
  }
  return record_file(view, table.created_at).text;
}

}  // namespace

struct RecapDownload::Download {
  EventRoomPtr room;
  OnText done;
  std::deque<TableCode> unread;
  std::string text;
};

void RecapDownload::get(const std::string& code, AddressId address, const OnText& done) {
  lookup_.find_event_over_http(code, address, [this, address, done](const FoundEvent& found) {
    if (!found.room) return done(found.refusal);
    if (!has_recap(found.room->event())) return done(no_recap());
    const auto download = std::make_shared<Download>(Download{found.room, done});
    for (const Meeting& meeting : found.room->event().meetings) {
      if (!meeting.was_played()) continue;
      std::copy_n(meeting.tables.begin(), meeting.games.size(), std::back_inserter(download->unread));
    }
    const double games =
        std::min(static_cast<double>(download->unread.size()), limits::downloaded_games.per_address.burst);
    if (!downloaded_games_.take(address, games)) return done(slow_down("exports"));
    clubs_.when_loaded(found.room, [this, download](const MaybeRefusal& refusal) {
      refusal ? download->done(*refusal) : read_more(download);
    });
  });
}

void RecapDownload::read_more(const std::shared_ptr<Download>& download) {
  std::vector<TableCode> codes;
  for (; !download->unread.empty() && codes.size() < limits::games_read_at_once; download->unread.pop_front()) {
    codes.push_back(download->unread.front());
  }
  if (codes.empty()) return download->done(std::move(download->text));
  runtime_.store_queue.run([codes](Store& store) { return read_finished_tables(store, codes); },
                           [this, download](const std::optional<std::vector<Table>>& tables) {
                             if (!tables) return download->done(store_unavailable());
                             const Event& event = download->room->event();
                             if (download->room->deleted || !has_recap(event)) return download->done(no_recap());
                             for (const Table& table : *tables) {
                               if (is_booked_by(event, table))
                                 download->text.append(recap_record_of(*download->room, table)).push_back('\n');
                             }
                             read_more(download);
                           });
}

}  // namespace pitstone
