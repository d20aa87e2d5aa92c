#include "server/store/room_checks.hpp"

namespace pitstone {

std::int64_t check_table(Store& store, const TableCode& code) {
  const auto stored = store.load_table(code);
  if (!stored) throw BrokenJournal("it cannot be found by its code");
  const Table table = applied({.code = code}, stored->entries);
  if (summarise(table) != store.summary_of(code)) throw BrokenJournal("its summary disagrees with its journal");
  for (const Seat seat : both_seats) {
    if (table.holder(seat) && !table.bot_in(seat) && !store.find_person(*table.holder(seat))) {
      throw BrokenJournal("the person in " + title(seat) + "'s seat is missing");
    }
  }
  return table.seq;
}

std::int64_t check_event(Store& store, const EventCode& code, std::int64_t stored_tables) {
  const auto event = store.load_event(code);
  if (!event) throw BrokenJournal("it cannot be found by its code");
  std::int64_t tables = 0;
  for (const Meeting& meeting : event->meetings) {
    for (const TableCode& table : meeting.tables) {
      if (store.summary_of(table).value_or(Summary{}).event != code)
        throw BrokenJournal("its table " + table + " is missing");
      ++tables;
    }
  }
  if (stored_tables != tables) throw BrokenJournal("a table belongs to none of its meetings");
  return event->seq;
}

}  // namespace pitstone
