// Reads a JSON object's fields with their kind and range checked, since nlohmann's own conversions wrap and round.
// It brings in json.hpp, so include it from source files only.
#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/types.hpp"

namespace pitstone {

struct BadField : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Every reader throws BadField, with a sentence that names the field and never quotes its value.
class JsonFields {
 public:
  // The largest integer that JavaScript holds exactly.
  static constexpr std::int64_t largest_integer = (std::int64_t{1} << 53) - 1;

  explicit JsonFields(const nlohmann::json& object) : object_(&object) {}

  // Null counts as absent.
  [[nodiscard]] bool has(const char* key) const {
    const nlohmann::json* found = find(key);
    return found != nullptr && !found->is_null();
  }

  [[nodiscard]] bool mentions(const char* key) const { return find(key) != nullptr; }

  [[nodiscard]] bool has_text(const char* key) const { return has(key) && at(key).is_string(); }

  [[nodiscard]] const std::string& text(const char* key, std::size_t most_bytes = std::string::npos) const {
    const auto* value = at(key).get_ptr<const std::string*>();
    if (value == nullptr) refuse(key, "must be a string");
    if (value->size() > most_bytes) refuse(key, "may have at most " + std::to_string(most_bytes) + " bytes");
    return *value;
  }

  [[nodiscard]] bool flag(const char* key) const {
    if (!at(key).is_boolean()) refuse(key, "must be true or false");
    return at(key).get<bool>();
  }

  [[nodiscard]] std::int64_t integer(const char* key, std::int64_t least, std::int64_t most) const {
    const auto& value = at(key);
    const bool wraps = value.is_number_unsigned() && value.get<std::uint64_t>() > largest_integer;
    if (!value.is_number_integer() || wraps || value.get<std::int64_t>() < least || value.get<std::int64_t>() > most) {
      refuse(key, "must be a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    }
    return value.get<std::int64_t>();
  }

  [[nodiscard]] int count(const char* key, int most = std::numeric_limits<int>::max()) const {
    return static_cast<int>(integer(key, 0, most));
  }

  [[nodiscard]] Millis millis(const char* key, Millis least = Millis(0), Millis most = Millis(largest_integer)) const {
    return Millis(integer(key, least.count(), most.count()));
  }

  template <class Enum>
  [[nodiscard]] Enum word(const char* key) const {
    if (const auto value = from_spelling<Enum>(text(key))) return *value;
    std::string choices;
    for (const char* choice : spellings<Enum>) choices.append(choices.empty() ? "" : ", ").append(choice);
    refuse(key, "must be one of: " + choices);
  }

  [[nodiscard]] JsonFields object(const char* key) const {
    if (!at(key).is_object()) refuse(key, "must be an object");
    return JsonFields(at(key));
  }

  // `read(fields, key)` reads one item, as if it were the field itself.
  template <class Read>
  [[nodiscard]] auto list(const char* key, std::size_t most_items, const Read& read) const {
    if (!at(key).is_array() || at(key).size() > most_items) {
      refuse(key, "must be a list of at most " + std::to_string(most_items) + " items");
    }
    std::vector<std::decay_t<decltype(read(*this, key))>> items;
    nlohmann::json holder;
    for (const nlohmann::json& item : at(key)) {
      if (item.is_structured()) refuse(key, "must be a list of plain values");
      holder[key] = item;
      items.push_back(read(JsonFields(holder), key));
    }
    return items;
  }

  [[noreturn]] static void refuse(const char* key, const std::string& problem) {
    throw BadField(std::string("\"") + key + "\" " + problem + ".");
  }

 private:
  [[nodiscard]] const nlohmann::json* find(std::string_view key) const {
    const auto* fields = object_->get_ptr<const nlohmann::json::object_t*>();
    if (fields == nullptr) return nullptr;
    const auto found = fields->find(key);
    return found == fields->end() ? nullptr : &found->second;
  }

  [[nodiscard]] const nlohmann::json& at(const char* key) const {
    const nlohmann::json* found = find(key);
    if (found == nullptr) refuse(key, "is missing");
    return *found;
  }

  const nlohmann::json* object_;
};

}  // namespace pitstone
