// Fuzzes the reader of a table's stored entries, one to a line, and the code that applies them.
#include <nlohmann/json.hpp>

#include "protocol/encode.hpp"
#include "server/store/journal/table_codec.hpp"
#include "server/table/decide.hpp"
#include "server/table/views.hpp"
#include "tests/fuzz/fuzzing.hpp"

FUZZ_TARGET(journal) {
  using namespace pitstone;
  using testing::insist;
  Table table;
  Moment now;
  try {
    for (const std::string_view line : testing::lines_of(data, size)) {
      const Entry entry{now, decode_fact(line)};
      const std::string stored = encode_fact(entry.fact);
      insist(encode_fact(decode_fact(stored)) == stored, "an entry reads back as written");
      pitstone::apply(table, entry);
      now.play += Millis(700);
    }
  } catch (const BrokenJournal&) {
    return 0;
  }

  insist(nlohmann::json::accept(encode(table_view(table, now.play, false))), "a table is valid JSON");
  if (table.ply() > 0)
    insist(nlohmann::json::accept(encode(sown_view(table, table.ply() / 2))), "a sown is valid JSON");
  summarise(applied(table, decide_deadline(table, now)));
  if (const PlayerId* player = table.holder(Seat::south)) {
    for (const OfferKind what : {OfferKind::takeback, OfferKind::rematch}) {
      applied(table, decide(table, request::Accept{what}, {.player = *player, .now = now}).entries);
    }
  }
  return 0;
}
