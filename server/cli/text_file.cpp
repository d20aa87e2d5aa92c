#include "server/cli/text_file.hpp"

#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

#include "protocol/text.hpp"
#include "server/system/system.hpp"

namespace pitstone {
namespace {

// Counts CRLF, LF and CR alike.
std::size_t line_after(std::string_view text) {
  std::size_t line = 1;
  char previous = 0;
  for (const char letter : text) {
    if (letter == '\r' || (letter == '\n' && previous != '\r')) ++line;
    previous = letter;
  }
  return line;
}

}  // namespace

std::optional<std::string> read_text_file(const std::string& path, const std::string& encoding,
                                          std::size_t most_bytes) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& in = path == "-" ? std::cin : file;
  // UTF-32 takes four bytes for each letter, and four for its mark.
  std::string bytes(4 * most_bytes + 5, '\0');
  if (in) in.read(bytes.data(), std::ssize(bytes));
  if (in.good()) return std::nullopt;
  if (in.bad() || !in.eof()) throw std::system_error(errno, std::generic_category(), "Cannot read " + clean_text(path));
  bytes.resize(in.gcount());

  auto decoded = os::to_utf8(std::move(bytes), encoding);
  if (!decoded) {
    throw std::runtime_error("There is no encoding called \"" + clean_text(encoding) +
                             "\". Common ones are utf-8, utf-16 and windows-1252.");
  }
  // No text has a zero in it, but UTF-16 that is read as UTF-8 has many.
  const std::size_t zero = decoded->text.find('\0');
  if (decoded->whole && zero == std::string::npos) return std::move(decoded->text);
  const std::size_t line = line_after(std::string_view(decoded->text).substr(0, zero));
  throw std::runtime_error("Line " + std::to_string(line) + " of " + (path == "-" ? "the input" : clean_text(path)) +
                           " is not " + clean_text(encoding) +
                           " text. Name the file's encoding, as in --encoding windows-1252 or --encoding utf-16, or "
                           "save it as plain text in UTF-8.");
}

}  // namespace pitstone
