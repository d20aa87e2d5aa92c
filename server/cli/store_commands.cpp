#include <iostream>

#include "server/cli/commands.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/maintenance.hpp"

namespace pitstone {

void back_up_folder(const std::string& data, const std::string& file) {
  os::survive_failed_writes();
  sqlite::Database database = open_to_read(data);
  back_up(database, file);
  std::cout << "Wrote " << file << ". To restore it, put it in an empty data folder as pitstone.db.\n";
}

void check_folder(const std::string& data) {
  sqlite::Database database = open_to_read(data);
  const CheckTotals totals = check(database, [](const std::string& problem) { std::cout << problem << '\n'; });
  std::cout << "Tables: " << totals.tables << ". Events: " << totals.events << ". Entries replayed: " << totals.entries
            << ". Problems: " << totals.problems << ".\n";
  if (totals.problems > 0) throw StoreError("The store has problems. Keep a copy of its folder, and restore a backup.");
}

}  // namespace pitstone
