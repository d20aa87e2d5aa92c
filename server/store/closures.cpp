#include "server/store/closures.hpp"

#include <fstream>

#include "protocol/text.hpp"
#include "server/system/system.hpp"

namespace pitstone {
namespace {

constexpr std::string_view request_prefix = "pitstone.close-";

}  // namespace

std::filesystem::path ask_to_close(const std::filesystem::path& folder, const std::string& code) {
  std::filesystem::path file = folder / (std::string(request_prefix) + code);
  if (!std::ofstream(file)) {
    throw StoreError("Cannot write to " + folder.string() + ". Run this as the server's user, or as root.");
  }
  os::give_to_owner_of_folder(file);
  return file;
}

Swept close_as_asked(const std::filesystem::path& folder, Store& store) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    std::string_view code = name;
    if (!take_prefix(code, request_prefix)) continue;
    Swept closed = store.erase(std::string(code));
    std::filesystem::remove(entry.path(), ignored);
    if (!closed.tables.empty() || !closed.events.empty()) return closed;
  }
  return {};
}

}  // namespace pitstone
