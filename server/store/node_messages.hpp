// What nodes tell each other. A node message is the text that is sent with one commit. It has one notice on each line,
// with tabs between the fields. Nodes of two releases may run together, so kinds of notice may only be added, and a
// node skips any kind that it does not know.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "server/store/store.hpp"

namespace pitstone {

struct Notice {
  // With what each is about, and its details.
  enum class Kind : char {
    table = 'T',         // Code; the seq before, then entries.
    event = 'E',         // Code; the seq before, the number of guests, each one's number and name, then entries.
    event_table = 'B',   // An event's code; that of a table of its that has changed.
    table_erased = 'X',  // Code.
    event_erased = 'Y',  // Code.
    stored = 'S',        // Player.
    renamed = 'R',       // Player; name.
    forgotten = 'F',     // Player.
    name_erased = 'N',   // Player; the name, which was a copy of someone's who has been forgotten.
    guest_erased = 'G',  // An event's code; the number of a guest who was someone who has been forgotten.
    signed_out = 'O',    // Player; the device.
    merged = 'M',        // Player; the one whom they were merged into.
    for_person = 'p',    // Player; the message, for their devices.
    new_node = 'n',      // Its id; how often it has started afresh. This message lists all its people.
    node = 'a',          // The same, of the node whose remarks follow.
    unknown_node = 'q',  // The same, of one that should start afresh.
    arrived = 'i',       // Place; who.
    departed = 'o',      // Place; who.
    talk = 't',          // Table; the message, for its players.
    reaction = 'r',      // Table; the message, for everyone.
    seen = 's',          // Player; the table or event that they are looking at.
    tested = 'c',        // An event whose test code has been scanned.
  };

  Kind kind{};
  std::string_view about;
  std::string_view details;
};

void add_notice(std::string& node_message, Notice::Kind kind, std::string_view about,
                std::initializer_list<std::string_view> details = {});
void for_each_notice(std::string_view node_message, const std::function<void(const Notice&)>& visit);

std::string notice_of_person(const PersonRow& person);
std::string notices_of(const Change& change);
std::string notices_of(const ErasedRooms& erased);

template <class Row>
struct AppendedEntries {
  std::int64_t after{};
  std::vector<Row> entries;
  std::vector<std::pair<GuestNumber, std::string>> names;
};

// These throw BrokenJournal.
GuestNumber guest_in(std::string_view details);
AppendedEntries<Entry> appended_to_table(std::string_view details);
AppendedEntries<EventEntry> appended_to_event(std::string_view details);

}  // namespace pitstone
