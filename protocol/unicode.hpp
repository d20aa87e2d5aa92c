// Small helpers over utf8proc, for the protocol's source files that look at text one code point at a time.
#pragma once

#include <utf8proc.h>

#include <string>
#include <string_view>
#include <vector>

namespace pitstone {

using CodePoint = utf8proc_int32_t;

// Takes the next code point off the text. A byte that is not valid UTF-8 gives a negative number.
inline CodePoint take_code_point(std::string_view& text) {
  CodePoint point = -1;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &point);
  text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
  return point;
}

inline bool is_space(CodePoint point) {
  const auto category = utf8proc_category(point);
  return (point >= '\t' && point <= '\r') || category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

// Returns UTF-8 in which letters and their accents are joined.
inline std::string composed(std::vector<CodePoint> points) {
  const auto count = static_cast<utf8proc_ssize_t>(points.size());
  points.push_back(0);  // Room for the NUL that utf8proc writes.
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  const auto bytes = utf8proc_reencode(points.data(), count, options);
  return {reinterpret_cast<const char*>(points.data()), bytes > 0 ? static_cast<std::size_t>(bytes) : 0};
}

inline bool is_among(CodePoint point, std::u32string_view characters) {
  return characters.find(static_cast<char32_t>(point)) != std::u32string_view::npos;
}

}  // namespace pitstone
