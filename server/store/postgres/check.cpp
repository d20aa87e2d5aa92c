// The `check` command on PostgreSQL.
#include "server/store/postgres/postgres_store.hpp"
#include "server/store/room_checks.hpp"

namespace pitstone {

CheckTotals check(PostgresStore& store, const Report& report) {
  ProblemLog problems(report);
  store.read_snapshot([&](postgres::Connection& database) { check_rooms<BrokenJournal>(database, store, problems); });
  return problems.totals;
}

}  // namespace pitstone
