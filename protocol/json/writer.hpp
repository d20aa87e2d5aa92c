// Writes JSON straight into a string. A snapshot has hundreds of small objects, and building them as a tree first
// would allocate for each, on the thread that runs the games.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "protocol/json/describe.hpp"
#include "protocol/limits.hpp"

namespace pitstone {

// Strings must be valid UTF-8.
class JsonWriter {
 public:
  explicit JsonWriter(std::size_t likely_bytes = 48) : out_(likely_bytes, ' ') {}

  void open(char bracket);
  void close(char bracket);
  // The name is not escaped, so it must not come from a user.
  void key(std::string_view name);
  // Writes a value that is JSON already.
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
    } else if constexpr (is_optional<T> || std::is_pointer_v<T>) {
      item ? value(*item) : raw("null");
    } else if constexpr (requires { write_json(*this, item); }) {
      write_json(*this, item);
    } else if constexpr (requires { item.begin(); }) {
      open('[');
      for (const auto& element : item) value(element);
      close(']');
    } else {
      open('{');
      (*this)(flattened, item);
      close('}');
    }
  }

  template <class... Kinds>
  void value(const std::variant<Kinds...>& item) {
    std::visit([this](const auto& held) { this->value(held); }, item);
  }

  template <class T>
  void field(std::string_view name, const T& item) {
    key(name);
    value(item);
  }

  std::string take();

  // The time that countdowns are measured from.
  Millis now{};

  // --- What a description calls. See describe.hpp. ---

  template <class T, class... Options>
  void operator()(std::string_view name, const T& item, const Options&... /*options*/) {
    if constexpr ((std::same_as<Options, OmittedIfEmpty> || ...)) {
      if (is_empty(item)) return;
    }
    field(name, item);
  }

  template <class T>
  void operator()(Flattened /*how*/, const T& item) {
    if constexpr (Tagged<T>) field(tag_key, tag_of(FieldsOf<T>{}));
    describe(FieldsOf<T>{}, item, *this);
  }

  template <class... Kinds>
  void operator()(Flattened /*how*/, const std::variant<Kinds...>& item) {
    std::visit([this](const auto& held) { (*this)(flattened, held); }, item);
  }

  // Says whether a field that is sometimes left out is there. FieldReader::is_present() looks at the key instead.
  static bool is_present(const char* /*key*/, bool when_writing) { return when_writing; }

  // The key under which a tagged struct's tag is written.
  std::string_view tag_key = "type";

 private:
  static bool is_empty(const auto& item) {
    if constexpr (requires { item.empty(); }) {
      return item.empty();
    } else {
      return !item;
    }
  }

  char* room_for(std::size_t most_bytes);
  char* next_item(std::size_t most_bytes);
  void end_at(const char* end) { used_ = static_cast<std::size_t>(end - out_.data()); }
  void integer(std::int64_t number);
  void text(std::string_view characters);

  std::string out_;  // It is kept longer than what is written, so that each token needs only one check for room.
  std::size_t used_ = 0;
  bool needs_comma_ = false;
};

}  // namespace pitstone
