// Reads a text file in the encoding that the user names.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

namespace pitstone {

// Gives the file as UTF-8. "-" is standard input. None if it is sure to exceed `most_bytes`, in which case the rest is
// not read. Throws std::runtime_error if it cannot be read or is not text in that encoding.
std::optional<std::string> read_text_file(const std::string& path, const std::string& encoding, std::size_t most_bytes);

}  // namespace pitstone
