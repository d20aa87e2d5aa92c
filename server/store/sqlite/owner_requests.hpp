// Passes the owner's commands to a running server: closing a table or an event, and adding a link to a desk. Only one
// process may write to a SQLite store, so each request is left as an empty file in the data folder, for that process to
// carry out.
#pragma once

#include <filesystem>

#include "server/store/store.hpp"

namespace pitstone {

// These return the request's file, which is deleted once the request has been carried out. The code must be in the
// store.
std::filesystem::path ask_to_close(const std::filesystem::path& folder, const std::string& code);
std::filesystem::path ask_to_add_secret(const std::filesystem::path& folder, const EventCode& code,
                                        const std::string& secret_hash);

// Carries out one request, if any is waiting.
OwnerChanges run_owner_request(const std::filesystem::path& folder, Store& store, Moment now);

// Adds a secret that opens the event's desk. Returns the code of the event or the club that now has it, or nothing
// if there is no such event.
std::optional<EventCode> add_secret(Store& store, const EventCode& code, const std::string& secret_hash, Moment now);

}  // namespace pitstone
