#include "protocol/events/list_changes.hpp"

#include <unordered_map>
#include <utility>

#include "protocol/encode.hpp"
#include "protocol/json/writer.hpp"

namespace pitstone {
namespace {

// The fields in which a row differs from the one that it is based on.
struct RowChange {
  std::vector<std::string_view> names;
  std::vector<std::string> values;  // As JSON.

  void add(std::string_view name, std::string json) {
    names.push_back(name);
    values.push_back(std::move(json));
  }
};

// The fields of one row, each as JSON. Rows of one type always have the same fields, in the same order.
class EncodedFields {
 public:
  EncodedFields() = default;

  template <class Row>
  EncodedFields(const Row& row, Millis now) : now_(now) {
    (*this)(flattened, row);
  }

  void add_those_that_differ(const EncodedFields& base, RowChange& change) const {
    for (std::size_t index = 0; index < fields_.size(); ++index) {
      const auto& [name, json] = fields_[index];
      if (base.fields_.empty() || base.fields_[index].second != json) change.add(name, json);
    }
  }

  // A description calls these two. See describe.hpp.
  template <class T>
  void operator()(std::string_view name, const T& item) {
    // No room is reserved, because most values are short enough for std::string to hold without allocating.
    JsonWriter out(0);
    out.now = now_;
    out.value(item);
    fields_.emplace_back(name, out.take());
  }

  template <class T>
  void operator()(Flattened /*how*/, const T& item) {
    describe(FieldsOf<T>{}, item, *this);
  }

 private:
  Millis now_{};
  std::vector<std::pair<std::string_view, std::string>> fields_;
};

// Says which row of the earlier list stands for the same thing.
int identity_of(const message::Meeting& row, std::size_t /*index*/) { return row.meeting; }
int identity_of(const message::DeskGuest& row, std::size_t /*index*/) { return row.guest.guest; }
int identity_of(const message::Placing& row, std::size_t /*index*/) { return row.guest.guest; }
int identity_of(const message::Match& /*row*/, std::size_t index) { return static_cast<int>(index); }

// A countdown is written as the time that is left, so its text changes even when the row does not.
bool counts_down(const message::Meeting& row) { return row.time_left.has_value(); }
bool counts_down(const auto& /*row*/) { return false; }

class ListChangesWriter {
 public:
  ListChangesWriter(Millis then, Millis now) : then_(then), now_(now) { out_.open('{'); }

  template <class Row>
  void add(std::string_view path, const std::vector<Row>& before, const std::vector<Row>& after) {
    out_.key(path);
    out_.open('[');
    if (&before == &after) {
      write_unchanged_rows(0, after.size());
    } else {
      write_rows(before, after);
    }
    end_group();
    out_.close(']');
  }

  std::string take() {
    out_.close('}');
    return out_.take();
  }

 private:
  template <class Row>
  void write_rows(const std::vector<Row>& before, const std::vector<Row>& after) {
    std::unordered_map<int, std::size_t> old_index(before.size());
    for (std::size_t index = 0; index < before.size(); ++index) old_index[identity_of(before[index], index)] = index;

    for (std::size_t index = 0; index < after.size();) {
      const auto found = old_index.find(identity_of(after[index], index));
      const bool is_new = found == old_index.end();
      const std::size_t was = is_new ? before.size() : found->second;
      std::size_t same = 0;
      while (was + same < before.size() && index + same < after.size() && before[was + same] == after[index + same] &&
             !counts_down(before[was + same])) {
        ++same;
      }
      if (same > 0) {
        write_unchanged_rows(was, same);
        index += same;
        continue;
      }
      // A new row is sent as its differences from the row above, since the meetings of a new round are much alike.
      EncodedFields base;
      RowChange change;
      if (!is_new) {
        change.add("was", std::to_string(was));
        base = EncodedFields(before[was], then_);
      } else if (index > 0) {
        base = EncodedFields(after[index - 1], now_);
      }
      EncodedFields(after[index++], now_).add_those_that_differ(base, change);
      write_changed_row(change);
    }
  }

  // Neighbours that change in the same fields form a group, which names those fields once.
  void write_changed_row(const RowChange& change) {
    if (group_fields_ != change.names) {
      end_group();
      group_fields_ = change.names;
      out_.open('{');
      out_.field("fields", change.names);
      out_.key("rows");
      out_.open('[');
    }
    out_.open('[');
    for (const std::string& json : change.values) out_.raw(json);
    out_.close(']');
  }

  void end_group() {
    if (!std::exchange(group_fields_, std::nullopt)) return;
    out_.close(']');
    out_.close('}');
  }

  void write_unchanged_rows(std::size_t first, std::size_t count) {
    end_group();
    if (count > 0) out_.value(std::array{first, count});
  }

  Millis then_;
  Millis now_;
  JsonWriter out_;
  std::optional<std::vector<std::string_view>> group_fields_;
};

// A part that the earlier message lacks counts as one whose lists are empty.
template <class Part>
const Part& or_empty(const Part* part) {
  static const Part empty{};
  return part != nullptr ? *part : empty;
}

}  // namespace

std::string encode_as_changes(const message::Event& before, message::Event after) {
  ListChangesWriter changes(before.sent_at, after.sent_at);
  // These are copies of the parts, from which the lists are taken out.
  message::GuestView you;
  message::Wall wall;
  message::Desk desk;
  message::Bracket bracket;
  if (after.you != nullptr) {
    changes.add("you.history", or_empty(or_empty(before.you).history.get()), *after.you->history);
    you = *std::exchange(after.you, &you);
    you.history = std::make_shared<const std::vector<message::Meeting>>();
  }
  if (after.wall != nullptr) {
    wall = *std::exchange(after.wall, &wall);
    changes.add("wall.meetings", or_empty(before.wall).meetings, std::exchange(wall.meetings, {}));
  }
  if (after.desk != nullptr) {
    const message::Desk& earlier = or_empty(before.desk);
    desk = *std::exchange(after.desk, &desk);
    changes.add("desk.guests", earlier.guests, std::exchange(desk.guests, {}));
    changes.add("desk.meetings", earlier.meetings, std::exchange(desk.meetings, {}));
    changes.add("desk.standings", earlier.standings, std::exchange(desk.standings, {}));
  }
  if (after.bracket != nullptr) {
    const auto& earlier = or_empty(before.bracket).rounds;
    bracket = *std::exchange(after.bracket, &bracket);
    for (std::size_t round = 0; round < bracket.rounds.size(); ++round) {
      changes.add("bracket.rounds." + std::to_string(round),
                  or_empty(round < earlier.size() ? &earlier[round] : nullptr),
                  std::exchange(bracket.rounds[round], {}));
    }
  }
  after.changes = {changes.take()};
  return encode(after);
}

}  // namespace pitstone
