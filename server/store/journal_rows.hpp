// Reads a journal's rows, for tables and events alike.
#pragma once

#include "server/store/entry_codec.hpp"
#include "server/store/sqlite.hpp"

namespace pitstone {

inline BrokenJournal missing_entry(std::size_t seq) {
  return BrokenJournal("entry " + std::to_string(seq) + " is missing");
}

inline Moment checked(Moment moment) {
  for (const Millis time : {moment.play, moment.wall}) {
    if (time < Millis(0) || time >= latest_time) throw BrokenJournal("an entry has an impossible time");
  }
  return moment;
}

// `rows` gives seq, play time, wall time and fact, in order. Throws BrokenJournal unless they are exactly 1 to `seq`.
template <class Row, class Decode>
std::vector<Row> read_journal(sqlite::Query rows, std::int64_t seq, const Decode& decode) {
  std::vector<Row> entries;
  while (rows.next() && rows.integer(0) == std::ssize(entries) + 1) {
    entries.push_back({checked({Millis(rows.integer(1)), Millis(rows.integer(2))}), decode(rows.text(3))});
  }
  if (entries.empty() || std::ssize(entries) < seq) throw missing_entry(entries.size() + 1);
  if (std::ssize(entries) > seq) throw BrokenJournal("it has more entries than its summary says");
  return entries;
}

}  // namespace pitstone
