#include "protocol/json/writer.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace pitstone {

char* JsonWriter::room_for(std::size_t most_bytes) {
  if (out_.size() - used_ < most_bytes) out_.resize(used_ + used_ / 2 + most_bytes);
  return out_.data() + used_;
}

char* JsonWriter::next_item(std::size_t most_bytes) {
  char* next = room_for(1 + most_bytes);
  if (std::exchange(needs_comma_, true)) *next++ = ',';
  return next;
}

void JsonWriter::open(char bracket) {
  char* next = next_item(1);
  *next++ = bracket;
  end_at(next);
  needs_comma_ = false;
}

void JsonWriter::close(char bracket) {
  *room_for(1) = bracket;
  ++used_;
  needs_comma_ = true;
}

void JsonWriter::key(std::string_view name) {
  char* next = next_item(name.size() + 3);
  *next++ = '"';
  next = std::copy(name.begin(), name.end(), next);
  *next++ = '"';
  *next++ = ':';
  end_at(next);
  needs_comma_ = false;
}

void JsonWriter::raw(std::string_view token) { end_at(std::copy(token.begin(), token.end(), next_item(token.size()))); }

void JsonWriter::integer(std::int64_t number) {
  constexpr std::size_t most_digits = 20;
  char* next = next_item(most_digits);
  end_at(std::to_chars(next, next + most_digits, number).ptr);
}

void JsonWriter::text(std::string_view characters) {
  constexpr std::string_view hex = "0123456789abcdef";
  constexpr std::size_t longest_escape = 6;
  char* next = next_item(characters.size() + 2);
  *next++ = '"';
  for (std::size_t index = 0; index < characters.size(); ++index) {
    const auto byte = static_cast<unsigned char>(characters[index]);
    if (byte < ' ' || byte == '"' || byte == '\\') {
      end_at(next);
      next = room_for(longest_escape + characters.size() - index);
      *next++ = '\\';
    }
    if (byte < ' ') {
      for (const char part : {'u', '0', '0', hex[byte / 16], hex[byte % 16]}) *next++ = part;
    } else {
      *next++ = characters[index];
    }
  }
  *next++ = '"';
  end_at(next);
}

std::string JsonWriter::take() {
  out_.resize(std::exchange(used_, 0));
  return std::move(out_);
}

}  // namespace pitstone
