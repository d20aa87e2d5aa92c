// Reads single fields of a JSON object, and checks each one's kind and range. nlohmann's own conversions would wrap
// and round.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include "protocol/json/describe.hpp"

namespace pitstone {

struct BadField : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Every reader throws BadField, with a sentence that names the field and never quotes its value.
class JsonFields {
 public:
  // The largest integer that JavaScript holds exactly.
  static constexpr std::int64_t largest_integer = (std::int64_t{1} << 53) - 1;

  explicit JsonFields(const nlohmann::json& object) : json_(&object) {}

  // For a field that is null, has() is false and mentions() is true.
  [[nodiscard]] bool has(const char* key) const;
  [[nodiscard]] bool mentions(const char* key) const { return find(key) != nullptr; }
  [[nodiscard]] bool has_text(const char* key) const;

  [[nodiscard]] const std::string& text(const char* key, std::size_t most_bytes = std::string::npos) const;
  [[nodiscard]] bool flag(const char* key) const;
  [[nodiscard]] std::int64_t integer(const char* key, std::int64_t least, std::int64_t most) const;
  [[nodiscard]] JsonFields object(const char* key) const;
  // The items of a list of plain values. Read each with the list's key, as if it were the field itself.
  [[nodiscard]] std::vector<JsonFields> items(const char* key, std::size_t most_items) const;
  [[nodiscard]] std::vector<JsonFields> objects(const char* key, std::size_t most_items) const;

  template <class Enum>
  [[nodiscard]] Enum word(const char* key) const {
    if (const auto value = from_spelling<Enum>(text(key))) return *value;
    std::string choices;
    for (const char* choice : spellings<Enum>) choices.append(choices.empty() ? "" : ", ").append(choice);
    refuse(key, "must be one of: " + choices);
  }

  [[noreturn]] static void refuse(const char* key, const std::string& problem);

 private:
  [[nodiscard]] const nlohmann::json* find(std::string_view key) const;
  [[nodiscard]] const nlohmann::json& at(const char* key) const;
  [[nodiscard]] const nlohmann::json& list_at(const char* key, std::size_t most_items) const;

  const nlohmann::json* json_;  // An object, or one item of a list.
};

}  // namespace pitstone
