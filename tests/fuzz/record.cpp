// Fuzzes the reader of game records. Whatever it accepts must be possible to send, write out and read back unchanged.
#include <nlohmann/json.hpp>

#include "protocol/encode.hpp"
#include "protocol/records/messages.hpp"
#include "tests/fuzz/fuzzing.hpp"

FUZZ_TARGET(record) {
  using namespace pitstone;
  using testing::insist;
  std::vector<GameRecord> records;
  try {
    records = read_records({reinterpret_cast<const char*>(data), size});
  } catch (const BadRecord& error) {
    insist(nlohmann::json::accept(encode(error)), "a refusal is valid JSON");
    return 0;
  }
  insist(nlohmann::json::accept(encode(message::record_view(records, records.size() - 1))), "a record is valid JSON");
  for (const GameRecord& record : records) {
    const std::vector<GameRecord> again = read_records(record_text(record));
    insist(again.size() == 1 && again[0].game == record.game && again[0].start == record.start, "it starts the same");
    insist(again[0].moves == record.moves && again[0].result == record.result, "it is the same game");
  }
  return 0;
}
