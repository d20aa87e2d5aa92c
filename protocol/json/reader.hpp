// Fills a described struct from a JSON object. See describe.hpp.
#pragma once

#include <concepts>
#include <limits>
#include <variant>

#include "protocol/json/fields.hpp"
#include "protocol/limits.hpp"

namespace pitstone {

// Throws BadField at the first field that is wrong. Fields that the description does not name are ignored.
class FieldReader : public JsonFields {
 public:
  // `largest_count` bounds each int, and the length of each list, whose description gives no bounds.
  explicit FieldReader(JsonFields fields, int largest_count = std::numeric_limits<int>::max())
      : JsonFields(fields), largest_count_(largest_count) {}

  template <class T>
  [[nodiscard]] T read() const {
    T value{};
    (*this)(flattened, value);
    return value;
  }

  // Reads the alternative of the variant that has this tag. None if no alternative has it.
  template <class Variant>
  [[nodiscard]] std::optional<Variant> read_tagged(std::string_view tag) const {
    std::optional<Variant> value;
    const auto try_kind = [&]<class Kind>(FieldsOf<Kind> kind) {
      if constexpr (Tagged<Kind>) {
        if (tag == tag_of(kind)) value.emplace(read<Kind>());
      }
      return value.has_value();
    };
    [&]<class... Kinds>(FieldsOf<std::variant<Kinds...>> /*all*/) {
      static_cast<void>((try_kind(FieldsOf<Kinds>{}) || ...));
    }(FieldsOf<Variant>{});
    return value;
  }

  // --- What a description calls. ---

  template <class T, std::invocable<const JsonFields&, const char*>... Read>
  void operator()(const char* key, T& member, const Read&... read_value) const {
    if constexpr (is_optional<T>) {
      if (has(key)) (*this)(key, member.emplace(), read_value...);
    } else if constexpr (sizeof...(Read) > 0) {
      member = (read_value(static_cast<const JsonFields&>(*this), key), ...);
    } else {
      read_by_type(key, member);
    }
  }

  void operator()(const char* key, auto& member, Defaulted /*how*/, const auto&... read_value) const {
    if (has(key)) (*this)(key, member, read_value...);
  }

  template <class T>
  void operator()(Flattened /*how*/, T& member) const {
    describe(FieldsOf<T>{}, member, *this);
  }

  // Reads a variant whose tag is under `key`, and whose fields lie beside the tag.
  template <class Variant>
  void one_of(const char* key, Variant& member, const char* if_unknown) const {
    auto value = read_tagged<Variant>(text(key));
    if (!value) refuse(key, if_unknown);
    member = std::move(*value);
  }

  // Says whether a field that is sometimes left out is there. JsonWriter::is_present() answers `when_writing` instead.
  [[nodiscard]] bool is_present(const char* key, bool /*when_writing*/) const { return has(key); }

 private:
  template <class T>
  void read_by_type(const char* key, T& member) const {
    if constexpr (std::same_as<T, bool>) {
      member = flag(key);
    } else if constexpr (std::same_as<T, int>) {
      member = static_cast<int>(integer(key, 0, largest_count_));
    } else if constexpr (std::same_as<T, std::int64_t> || std::same_as<T, Millis>) {
      member = T(integer(key, 0, largest_integer));
    } else if constexpr (std::is_enum_v<T>) {
      member = word<T>(key);
    } else if constexpr (std::same_as<T, std::string>) {
      member = text(key);
    } else if constexpr (requires { describe(FieldsOf<typename T::value_type>{}, member.front(), *this); }) {
      member.clear();
      for (const JsonFields& item : objects(key, largest_count_)) {
        FieldReader(item, largest_count_)(flattened, member.emplace_back());
      }
    } else if constexpr (requires { member.emplace_back(); }) {
      member.clear();
      for (const JsonFields& item : items(key, largest_count_)) {
        FieldReader(item, largest_count_)(key, member.emplace_back());
      }
    } else {
      FieldReader(object(key), largest_count_)(flattened, member);
    }
  }

  int largest_count_;
};

}  // namespace pitstone
