// The owner's requests to close a table or an event. Only one process may write to the database, so each is left as an
// empty file in the data folder, for whoever holds it.
#pragma once

#include <filesystem>

#include "server/store/store.hpp"

namespace pitstone {

// Gives the file, which goes once the request has been carried out. The code must be one that is stored.
std::filesystem::path ask_to_close(const std::filesystem::path& folder, const std::string& code);

// Carries out one request, if any is waiting.
Swept close_as_asked(const std::filesystem::path& folder, Store& store);

}  // namespace pitstone
