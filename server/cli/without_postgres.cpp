// Implements database.hpp for a build that leaves PostgreSQL out, such as the downloads.
#include "server/cli/database.hpp"

namespace pitstone {
namespace {

constexpr const char* postgres_is_missing =
    "this copy of pitstone was built without PostgreSQL. Use a data folder, or build from source for several nodes";

}  // namespace

std::optional<std::string> fault_in_database_url(const std::string& /*url*/) { return postgres_is_missing; }

std::unique_ptr<ListeningStore> open_database_to_serve(const std::string& /*url*/) {
  throw StoreError(postgres_is_missing);
}

std::unique_ptr<StoreAdmin> admin_of_database(const std::string& /*url*/) { throw StoreError(postgres_is_missing); }

void copy_into_database(sqlite::Database& /*source*/, const std::string& /*url*/) {
  throw StoreError(postgres_is_missing);
}

}  // namespace pitstone
