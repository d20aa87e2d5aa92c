#include "server/store/node_messages.hpp"

#include <algorithm>
#include <charconv>

#include "server/store/journal/event_codec.hpp"
#include "server/store/row_readers.hpp"

namespace pitstone {
namespace {

using Kind = Notice::Kind;

void add_field(std::string& line, std::string_view text) {
  line.push_back('\t');
  for (const char letter : text) line.push_back(letter == '\t' || letter == '\n' ? ' ' : letter);
}

void begin_notice(std::string& node_message, Kind kind, std::string_view about) {
  node_message.push_back(static_cast<char>(kind));
  add_field(node_message, about);
}

template <class Row, class Encode>
void end_with_entries(std::string& node_message, const std::vector<Row>& entries, const Encode& encode) {
  for (const Row& entry : entries) {
    add_field(node_message, std::to_string(entry.at.play.count()));
    add_field(node_message, std::to_string(entry.at.wall.count()));
    add_field(node_message, encode(entry.fact));
  }
  node_message.push_back('\n');
}

void add_event(std::string& node_message, const EventAppend& append) {
  begin_notice(node_message, Kind::event, append.code);
  add_field(node_message, std::to_string(append.expected_seq));
  add_field(node_message, std::to_string(append.guests.size()));
  for (const GuestRow& guest : append.guests) {
    add_field(node_message, std::to_string(guest.guest));
    add_field(node_message, guest.name);
  }
  end_with_entries(node_message, append.entries, encode_event_fact);
}

// Nobody can have a new table in memory, and its event need not look unless bots start on it by themselves.
void add_table(std::string& node_message, const TableAppend& append) {
  const TableCode& code = append.summary.item.table;
  if (append.expected_seq > 0) {
    begin_notice(node_message, Kind::table, code);
    add_field(node_message, std::to_string(append.expected_seq));
    end_with_entries(node_message, append.entries, encode_fact);
  }
  if (append.summary.event && (append.expected_seq > 0 || append.summary.wake_time)) {
    add_notice(node_message, Kind::event_table, *append.summary.event, {code});
  }
}

void add_forgetting(std::string& node_message, const PersonErasure& erasure) {
  add_notice(node_message, Kind::forgotten, erasure.player);
  for (const PlayerId& merged : erasure.merged) add_notice(node_message, Kind::forgotten, merged);
  for (const PersonRow& copy : erasure.name_copies)
    add_notice(node_message, Kind::name_erased, copy.player, {copy.name});
  for (const auto& [event, guest] : erasure.guests)
    add_notice(node_message, Kind::guest_erased, event, {std::to_string(guest)});
}

void add_keys(std::string& node_message, const KeyChange& keys) {
  if (keys.merged) add_notice(node_message, Kind::merged, *keys.merged, {keys.player});
  for (const KeyRow& key : keys.written) {
    if (key.ended) add_notice(node_message, Kind::signed_out, key.player, {key.id});
  }
}

std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view first = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  return first;
}

template <class Number>
Number take_number(std::string_view& details) {
  const std::string_view field = take_until(details, '\t');
  Number number = 0;
  if (std::from_chars(field.data(), field.data() + field.size(), number).ec != std::errc()) {
    throw BrokenJournal("a notice lacks a number");
  }
  return number;
}

template <class Row, class Decode>
std::vector<Row> take_entries(std::string_view details, const Decode& decode) {
  std::vector<Row> entries;
  while (!details.empty()) {
    const Millis play(take_number<std::int64_t>(details));
    const Millis wall(take_number<std::int64_t>(details));
    entries.push_back({checked({play, wall}), decode(take_until(details, '\t'))});
  }
  return entries;
}

}  // namespace

void add_notice(std::string& node_message, Kind kind, std::string_view about,
                std::initializer_list<std::string_view> details) {
  begin_notice(node_message, kind, about);
  for (const std::string_view detail : details) add_field(node_message, detail);
  node_message.push_back('\n');
}

void for_each_notice(std::string_view node_message, const std::function<void(const Notice&)>& visit) {
  while (!node_message.empty()) {
    std::string_view line = take_until(node_message, '\n');
    const std::string_view kind = take_until(line, '\t');
    const std::string_view about = take_until(line, '\t');
    if (kind.size() == 1) visit({static_cast<Kind>(kind.front()), about, line});
  }
}

std::string notice_of_person(const PersonRow& person) {
  std::string notice;
  add_notice(notice, person.token_hash.empty() ? Kind::forgotten : Kind::renamed, person.player, {person.name});
  return notice;
}

std::string notices_of(const Change& change) {
  std::string notices;
  for (const PersonRow& person : change.new_people) add_notice(notices, Kind::stored, person.player);
  if (change.renamed) notices += notice_of_person(*change.renamed);
  if (change.erasure) add_forgetting(notices, *change.erasure);
  if (change.keys) add_keys(notices, *change.keys);
  for (const EventAppend& append : change.events) add_event(notices, append);
  if (change.erased_event) add_notice(notices, Kind::event_erased, *change.erased_event);
  for (const TableAppend& append : change.appends) add_table(notices, append);
  return notices;
}

std::string notices_of(const ErasedRooms& erased) {
  std::string notices;
  for (const TableCode& code : erased.tables) add_notice(notices, Kind::table_erased, code);
  for (const EventCode& code : erased.events) add_notice(notices, Kind::event_erased, code);
  return notices;
}

GuestNumber guest_in(std::string_view details) { return take_number<GuestNumber>(details); }

AppendedEntries<Entry> appended_to_table(std::string_view details) {
  const auto after = take_number<std::int64_t>(details);
  return {after, take_entries<Entry>(details, decode_fact)};
}

AppendedEntries<EventEntry> appended_to_event(std::string_view details) {
  AppendedEntries<EventEntry> appended{take_number<std::int64_t>(details)};
  for (int left = take_number<int>(details); left > 0; --left) {
    const auto guest = take_number<GuestNumber>(details);
    appended.names.emplace_back(guest, take_until(details, '\t'));
  }
  appended.entries = take_entries<EventEntry>(details, decode_event_fact);
  return appended;
}

}  // namespace pitstone
