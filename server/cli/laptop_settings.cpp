#include "server/cli/laptop_settings.hpp"

#include <cstdint>
#include <fstream>
#include <stdexcept>

#include "server/service/runtime/crypto.hpp"
#include "server/system/system.hpp"

namespace pitstone {
namespace {

std::filesystem::path settings_in(const std::filesystem::path& data) { return data / "pitstone.host"; }

// The secret goes into a link that the system opens, so it may hold nothing else.
bool looks_like_a_secret(const std::string& text) {
  return text.size() == secret_length &&
         text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_") ==
             std::string::npos;
}

}  // namespace

std::optional<LaptopSettings> read_laptop_settings(const std::filesystem::path& data) {
  // A folder that was copied from another disk may be readable by all.
  os::make_private(settings_in(data));
  LaptopSettings settings;
  std::ifstream(settings_in(data)) >> settings.port >> settings.secret;
  const bool whole = settings.port > 0 && settings.port <= UINT16_MAX && looks_like_a_secret(settings.secret);
  return whole ? std::optional(settings) : std::nullopt;
}

void write_laptop_settings(const std::filesystem::path& data, const LaptopSettings& settings) {
  const std::filesystem::path path = settings_in(data);
  std::ofstream file(path, std::ios::binary);
  os::make_private(path);
  os::give_to_owner_of_folder(path);
  if (!(file << settings.port << '\n' << settings.secret << '\n' << std::flush)) {
    throw std::runtime_error("Cannot write " + path.string() + ". Check that the disk has room.");
  }
  os::sync_file(path);
}

}  // namespace pitstone
