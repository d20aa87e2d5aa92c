#include "server/cli/text_file.hpp"

#include <cerrno>
#include <fstream>
#include <iostream>
#include <system_error>

#include "protocol/text.hpp"
#include "server/system/system.hpp"

namespace pitstone {
namespace {

std::optional<std::string> decoded(const std::string& bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return os::to_utf8(bytes, "UTF-16");
  // Without its mark, UTF-16 shows in the zero half of each plain letter.
  if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos) {
    return zero > 1 ? std::nullopt : os::to_utf8(bytes, zero == 0 ? "UTF-16BE" : "UTF-16LE");
  }
  const auto text = os::to_utf8(bytes, "UTF-8");
  return text ? text : os::to_utf8(bytes, "WINDOWS-1252");
}

}  // namespace

std::optional<std::string> read_text_file(const std::string& path, std::size_t most_bytes) {
  std::ifstream file;
  if (path != "-") file.open(path, std::ios::binary);
  std::istream& in = path == "-" ? std::cin : file;
  // UTF-16 takes twice the room, and its mark.
  std::string bytes(2 * most_bytes + 3, '\0');
  if (in) in.read(bytes.data(), std::ssize(bytes));
  if (in.good()) return std::nullopt;
  if (in.bad() || !in.eof()) throw std::system_error(errno, std::generic_category(), "Cannot read " + clean_text(path));
  bytes.resize(in.gcount());
  if (auto text = decoded(bytes)) return text;
  throw std::runtime_error(clean_text(path) + " is not a text file. Save it as plain text.");
}

}  // namespace pitstone
