// Implements database.hpp for a build that has PostgreSQL.
#include "server/cli/database.hpp"
#include "server/store/postgres/import_from_sqlite.hpp"
#include "server/store/postgres/postgres_store.hpp"
#include "server/store/sqlite/owner_requests.hpp"

namespace pitstone {
namespace {

class DatabaseAdmin final : public StoreAdmin {
 public:
  explicit DatabaseAdmin(const std::string& url) : store_(url, postgres::IfMissing::refuse, limits::owner_wait) {}

  std::vector<StoredEvening> evenings() override {
    std::vector<StoredEvening> found;
    store_.read_snapshot([&](postgres::Connection& database) { found = evenings_in(database); });
    return found;
  }

  Closed close(const std::string& code) override {
    if (const auto table = store_.summary_of(code); table && table->event) throw part_of_event(*table->event);
    const ErasedRooms erased = store_.erase(code);
    for (bool more = erased.more; more;) more = store_.erase(code).more;
    if (!erased.events.empty()) return Closed::event;
    return erased.tables.empty() ? Closed::nothing : Closed::table;
  }

  CheckTotals check(const Report& report) override { return pitstone::check(store_, report); }

 private:
  bool add_secret_hash(const EventCode& code, const std::string& secret_hash) override {
    return add_secret(store_, code, secret_hash, last_moment_of(store_)).has_value();
  }

  PostgresStore store_;
};

}  // namespace

std::optional<std::string> fault_in_database_url(const std::string& url) { return postgres::fault_in_url(url); }

std::unique_ptr<ListeningStore> open_database_to_serve(const std::string& url) {
  return std::make_unique<PostgresStore>(url, postgres::IfMissing::create);
}

std::unique_ptr<StoreAdmin> admin_of_database(const std::string& url) { return std::make_unique<DatabaseAdmin>(url); }

void copy_into_database(sqlite::Database& source, const std::string& url) {
  postgres::Connection target(url, limits::owner_wait);
  transfer(source, target);
}

}  // namespace pitstone
