#include "protocol/json_writer.hpp"

#include <array>
#include <charconv>

namespace pitstone {

void JsonWriter::separate() {
  if (comma_owed_) out_.push_back(',');
  comma_owed_ = true;
}

void JsonWriter::open(char bracket) {
  separate();
  out_.push_back(bracket);
  comma_owed_ = false;
}

void JsonWriter::close(char bracket) {
  out_.push_back(bracket);
  comma_owed_ = true;
}

void JsonWriter::key(std::string_view name) {
  text(name);
  out_.push_back(':');
  comma_owed_ = false;
}

void JsonWriter::raw(std::string_view token) {
  separate();
  out_.append(token);
}

void JsonWriter::integer(std::int64_t number) {
  std::array<char, 20> digits{};
  const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  raw({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

void JsonWriter::text(std::string_view characters) {
  constexpr std::string_view hex = "0123456789abcdef";
  separate();
  out_.push_back('"');
  for (const char character : characters) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte < ' ') {
      out_.append("\\u00").append({hex[byte / 16], hex[byte % 16]});
      continue;
    }
    if (character == '"' || character == '\\') out_.push_back('\\');
    out_.push_back(character);
  }
  out_.push_back('"');
}

}  // namespace pitstone
