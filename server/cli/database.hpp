// All that the commands need of PostgreSQL. A build has either with_postgres.cpp or without_postgres.cpp.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "server/cli/store_admin.hpp"
#include "server/store/shared_store.hpp"

namespace pitstone {

// Says why --database cannot take this URL, if it cannot.
std::optional<std::string> fault_in_database_url(const std::string& url);

// Each of these throws StoreError.
std::unique_ptr<ListeningStore> open_database_to_serve(const std::string& url);
std::unique_ptr<StoreAdmin> admin_of_database(const std::string& url);
void copy_into_database(sqlite::Database& source, const std::string& url);

}  // namespace pitstone
