// The owner's requests to close a table or an event, or to add a link to a desk. Only one process may write to a SQLite
// store, so each is left as an empty file in the data folder, for whoever holds it.
#pragma once

#include <filesystem>

#include "server/store/store.hpp"

namespace pitstone {

// Each gives the file, which goes once the request has been carried out. The code must be one that is stored.
std::filesystem::path ask_to_close(const std::filesystem::path& folder, const std::string& code);
std::filesystem::path ask_to_add_secret(const std::filesystem::path& folder, const EventCode& code,
                                        const std::string& secret_hash);

// Carries out one request, if any is waiting.
OwnerChanges run_owner_request(const std::filesystem::path& folder, Store& store, Moment now);

// Lets one more secret open the event's desk. Says whether there is such an event.
bool add_secret(Store& store, const EventCode& code, const std::string& secret_hash, Moment now);

}  // namespace pitstone
