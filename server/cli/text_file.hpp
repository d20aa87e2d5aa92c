// Reads a text file as people save it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace pitstone {

// As UTF-8, from UTF-8, UTF-16 or Windows-1252. "-" is standard input. None if it is sure to exceed `most_bytes`, in
// which case the rest is not read. Throws std::runtime_error if it cannot be read or is not text.
std::optional<std::string> read_text_file(const std::string& path, std::size_t most_bytes);

}  // namespace pitstone
