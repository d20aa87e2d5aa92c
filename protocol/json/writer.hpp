// Writes JSON straight into a string. A snapshot has hundreds of small objects, and building them as a tree first
// would allocate for each, on the thread that runs the games.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "protocol/types.hpp"

namespace pitstone {

// Strings must be valid UTF-8. A type of ours is written by a free function `write(JsonWriter&, const T&)`.
class JsonWriter {
 public:
  explicit JsonWriter(std::size_t likely_bytes = 48) : out_(likely_bytes, ' ') {}

  void open(char bracket);
  void close(char bracket);
  // Names are ours, and are not escaped.
  void key(std::string_view name);
  // A value that is JSON already.
  void raw(std::string_view token);

  template <class T>
  void value(const T& item) {
    if constexpr (std::same_as<T, bool>) {
      raw(item ? "true" : "false");
    } else if constexpr (std::integral<T>) {
      integer(static_cast<std::int64_t>(item));
    } else if constexpr (std::same_as<T, Millis>) {
      integer(item.count());
    } else if constexpr (std::is_enum_v<T>) {
      text(spell(item));
    } else if constexpr (std::convertible_to<const T&, std::string_view>) {
      text(item);
    } else {
      write(*this, item);
    }
  }

  template <class T>
  void value(const std::optional<T>& item) {
    if (item) {
      value(*item);
    } else {
      raw("null");
    }
  }

  template <class T>
  void value(const std::vector<T>& items) {
    open('[');
    for (const T& item : items) value(item);
    close(']');
  }

  template <class T>
  void field(std::string_view name, const T& item) {
    key(name);
    value(item);
  }

  // What countdowns are measured from.
  Millis now{};

  std::string take();

 private:
  char* room_for(std::size_t most_bytes);
  char* next_item(std::size_t most_bytes);
  void end_at(const char* end) { used_ = static_cast<std::size_t>(end - out_.data()); }
  void integer(std::int64_t number);
  void text(std::string_view characters);

  std::string out_;  // Longer than what is written, so that a token costs one check for room.
  std::size_t used_ = 0;
  bool comma_owed_ = false;
};

}  // namespace pitstone
