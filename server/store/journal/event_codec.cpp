#include "server/store/journal/event_codec.hpp"

#include <algorithm>

#include "protocol/json/writer.hpp"
#include "server/store/journal/entry_reading.hpp"

namespace pitstone {
namespace {

using namespace event_fact;

// In the order of EventFact.
constexpr std::array<std::string_view, std::variant_size_v<EventFact>> kinds{
    "opened",      "configured",      "secret_replaced",  "phase_set",   "round_began",
    "announced",   "arrived",         "phone_set",        "state_set",   "approved",
    "pass_issued", "paired",          "called",           "game_opened", "sat",
    "game_ended",  "reported",        "skipped",          "settled",     "secret_added",
    "host_added",  "place_requested", "request_declined", "merged"};

// For a flag that is left out when it has its usual value.
void flag_unless(bool usual, auto& io, const char* key, bool& flag) {
  std::optional<bool> stored = flag == usual ? std::nullopt : std::optional(flag);
  io(key, stored);
  flag = stored.value_or(usual);
}

// For a list that is left out when it is empty.
void list_unless_empty(auto& io, const char* key, std::vector<int>& list) {
  auto stored = list.empty() ? std::nullopt : std::optional(list);
  io(key, stored);
  list = stored.value_or(std::vector<int>{});
}

// Each fact's fields are listed once, and `io` either reads or writes them.
void fields_of(auto& io, EventSettings& settings) {
  io("title", settings.title)("welcome", settings.welcome)("game", settings.game)("format", settings.format);
  io("games", settings.games)("rounds", settings.rounds)("clock", settings.clock);
  io("time_limit_ms", settings.time_limit)("break_ms", settings.round_break);
  io("tables", settings.tables)("boards", settings.boards)("featured", settings.featured);
  io("hide_scores", settings.hide_scores)("approve_names", settings.approve_names)("locked", settings.locked);
  io("talk", settings.talk)("prompts", settings.prompts)("address", settings.address);
  flag_unless(true, io, "show_landings", settings.show_landings);
  flag_unless(false, io, "wall_evaluation", settings.wall_evaluation);
  list_unless_empty(io, "seeds", settings.seeds);
}
void fields_of(auto& io, TimeControl& clock) { io("initial_ms", clock.initial)("increment_ms", clock.increment); }
void fields_of(auto& io, Opened& fact) { io("settings", fact.settings)("hash", fact.secret_hash); }
void fields_of(auto& io, Configured& fact) { io("settings", fact.settings); }
void fields_of(auto& io, SecretReplaced& fact) { io("hash", fact.secret_hash)("by", fact.by)("repeat", fact.repeat); }
void fields_of(auto& io, PhaseSet& fact) { io("phase", fact.phase)("scoring", fact.scoring); }
void fields_of(auto& io, RoundBegan& fact) { io("lines", fact.lines); }
void fields_of(auto& io, Announced& fact) { io("text", fact.text); }
void fields_of(auto& io, Arrived& fact) { io("state", fact.state)("approved", fact.approved)("once", fact.once); }
void fields_of(auto& io, PhoneSet& fact) { io("guest", fact.guest)("player", fact.player)("cause", fact.cause); }
void fields_of(auto& io, SecretAdded& fact) { io("hash", fact.secret_hash); }
void fields_of(auto& io, HostAdded& fact) { io("player", fact.player); }
void fields_of(auto& io, PlaceRequested& fact) { io("player", fact.player)("guest", fact.guest); }
void fields_of(auto& io, RequestDeclined& fact) { io("player", fact.player); }
void fields_of(auto& io, fact::Merged& fact) { io("from", fact.from)("player", fact.player); }
void fields_of(auto& io, StateSet& fact) { io("guest", fact.guest)("state", fact.state)("again", fact.again); }
void fields_of(auto& io, Approved& fact) { io("guest", fact.guest)("approved", fact.approved); }
void fields_of(auto& io, PassIssued& fact) { io("guest", fact.guest)("hash", fact.hash)("expires_ms", fact.expires); }
void fields_of(auto& io, Paired& fact) { io("round", fact.round)("south", fact.south)("north", fact.north); }
void fields_of(auto& io, Called& fact) { io("meeting", fact.meeting)("number", fact.number)("board", fact.board); }
void fields_of(auto& io, GameOpened& fact) { io("meeting", fact.meeting)("table", fact.table); }
void fields_of(auto& io, Sat& fact) { io("meeting", fact.meeting)("side", fact.side); }
void fields_of(auto& io, GameEnded& fact) {
  io("meeting", fact.meeting)("result", fact.score.result);
  io("south_stones", fact.score.stones.south)("north_stones", fact.score.stones.north);
}
void fields_of(auto& io, Reported& fact) { io("meeting", fact.meeting)("side", fact.side)("result", fact.result); }
void fields_of(auto& io, Skipped& fact) { io("meeting", fact.meeting); }
void fields_of(auto& io, Settled& fact) { io("meeting", fact.meeting)("result", fact.result)("how", fact.how); }

template <class T>
concept Nested = std::same_as<T, EventSettings> || std::same_as<T, TimeControl>;

struct FieldWriter {
  JsonWriter& out;

  template <class T>
  FieldWriter& operator()(const char* key, T& value) {
    if constexpr (Nested<T>) {
      out.key(key);
      out.open('{');
      fields_of(*this, value);
      out.close('}');
    } else {
      out.field(key, value);
    }
    return *this;
  }

  template <class T>
  FieldWriter& operator()(const char* key, std::optional<T>& value) {
    return value ? (*this)(key, *value) : *this;
  }
};

struct FieldReader {
  // No count reaches this, and sums over a whole evening cannot overflow.
  static constexpr int largest_count = 30'000;
  JsonFields fields;

  template <class T>
  FieldReader& operator()(const char* key, T& value) {
    if constexpr (Nested<T>) {
      FieldReader inner{fields.object(key)};
      fields_of(inner, value);
    } else if constexpr (std::same_as<T, bool>) {
      value = fields.flag(key);
    } else if constexpr (std::same_as<T, int>) {
      value = fields.count(key, largest_count);
    } else if constexpr (std::same_as<T, Millis>) {
      value = fields.millis(key);
    } else if constexpr (std::is_enum_v<T>) {
      value = fields.word<T>(key);
    } else {
      value = fields.text(key);
    }
    return *this;
  }

  template <class T>
  FieldReader& operator()(const char* key, std::optional<T>& value) {
    return fields.has(key) ? (*this)(key, value.emplace()) : *this;
  }

  template <class T>
  FieldReader& operator()(const char* key, std::vector<T>& values) {
    values = fields.list(key, largest_count, [](const JsonFields& holder, const char* name) {
      T item{};
      FieldReader{holder}(name, item);
      return item;
    });
    return *this;
  }
};

template <std::size_t... Index>
EventFact blank_fact(std::size_t kind, std::index_sequence<Index...> /*all*/) {
  static const std::array blanks{EventFact(std::in_place_index<Index>)...};
  return blanks.at(kind);
}

}  // namespace

std::string encode_event_fact(const EventFact& fact) {
  JsonWriter out;
  out.open('{');
  out.field("is", kinds.at(fact.index()));
  FieldWriter writer{out};
  std::visit([&](auto copy) { fields_of(writer, copy); }, fact);
  out.close('}');
  return out.take();
}

EventFact decode_event_fact(std::string_view text) {
  return read_entry(text, [](const JsonFields& fields) {
    FieldReader reader{fields};
    const std::size_t kind = std::ranges::find(kinds, reader.fields.text("is")) - kinds.begin();
    if (kind == kinds.size()) JsonFields::refuse("is", "names no known kind of entry");
    EventFact fact = blank_fact(kind, std::make_index_sequence<kinds.size()>());
    std::visit([&](auto& blank) { fields_of(reader, blank); }, fact);
    return fact;
  });
}

}  // namespace pitstone
