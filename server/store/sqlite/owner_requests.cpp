#include "server/store/sqlite/owner_requests.hpp"

#include <fstream>

#include "protocol/text.hpp"
#include "server/system/system.hpp"
#include "server/table/table.hpp"

namespace pitstone {
namespace {

constexpr std::string_view close_prefix = "pitstone.close-";
constexpr std::string_view secret_prefix = "pitstone.secret-";

std::filesystem::path leave_request(const std::filesystem::path& folder, const std::string& name) {
  std::filesystem::path file = folder / name;
  if (!std::ofstream(file)) {
    throw StoreError("Cannot write to " + folder.string() + ". Run this as the server's user, or as root.");
  }
  os::give_to_owner_of_folder(file);
  return file;
}

// Returns nothing if the file's name is not that of a request.
std::optional<OwnerChanges> carry_out(std::string_view name, Store& store, Moment now) {
  if (take_prefix(name, close_prefix)) return OwnerChanges{.erased = store.erase(std::string(name))};
  if (!take_prefix(name, secret_prefix)) return std::nullopt;
  const EventCode code(name.substr(0, name.find('.')));
  try {
    return OwnerChanges{.changed_event = add_secret(store, code, std::string(name.substr(name.find('.') + 1)), now)};
  } catch (const BrokenJournal&) {
    return OwnerChanges{};  // Drop the request, or it would be retried for ever. The desk reports the damage.
  }
}

}  // namespace

std::filesystem::path ask_to_close(const std::filesystem::path& folder, const std::string& code) {
  return leave_request(folder, std::string(close_prefix) + code);
}

std::filesystem::path ask_to_add_secret(const std::filesystem::path& folder, const EventCode& code,
                                        const std::string& secret_hash) {
  return leave_request(folder, std::string(secret_prefix) + code + "." + secret_hash);
}

OwnerChanges run_owner_request(const std::filesystem::path& folder, Store& store, Moment now) {
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
    const auto changes = carry_out(entry.path().filename().string(), store, now);
    if (!changes) continue;
    if (!changes->erased.more) std::filesystem::remove(entry.path(), ignored);
    return *changes;
  }
  return {};
}

std::optional<EventCode> add_secret(Store& store, const EventCode& code, const std::string& secret_hash, Moment now) {
  for (int conflicts = 0; conflicts < limits::event_conflicts; ++conflicts) {
    auto event = store.load_event(code);
    if (event && event->is_in_club()) event = store.load_event(*event->club);
    if (!event) return std::nullopt;
    const EventEntry added{now, event_fact::SecretAdded{secret_hash}};
    pitstone::apply(*event, added);
    if (store.commit({.changes = {{.events = {append_for(*event, {added})}}}, .now = now}).front() ==
        CommitStatus::stored) {
      return event->code;
    }
  }
  throw StoreError("The event is changing too fast to add a link. Try again in a moment.");
}

}  // namespace pitstone
