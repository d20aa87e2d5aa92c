#include <iostream>
#include <thread>

#include "protocol/text.hpp"
#include "server/cli/commands.hpp"
#include "server/store/closures.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/maintenance.hpp"
#include "server/store/sqlite_store.hpp"

namespace pitstone {
namespace {

std::string code_in(std::string_view typed) {
  typed = typed.substr(0, typed.find_first_of("?#"));
  for (const std::string_view mark : {"/t/", "/e/"}) {
    if (const auto at = typed.rfind(mark); at != std::string_view::npos) typed.remove_prefix(at + mark.size());
  }
  return normal_code(typed.substr(0, typed.find('/')));
}

// "table" or "event". Throws unless it can be closed.
std::string kind_to_close(const std::string& data, const std::string& code) {
  sqlite::Database database = open_to_read(data);
  if (database.integer("SELECT count(*) FROM events WHERE code = ?", code) > 0) return "event";
  auto table = database.query("SELECT event FROM rooms WHERE code = ?", code);
  if (!table.next()) throw StoreError("No table or event in " + data + " has the code \"" + clean_text(code) + "\".");
  if (table.is_null(0)) return "table";
  throw StoreError("That table is part of event " + table.text(0) +
                   ". Its host can end it, or you can close the event.");
}

}  // namespace

void close_in_folder(const std::string& data, const std::string& code_or_link) {
  const std::string code = code_in(code_or_link);
  const std::string kind = kind_to_close(data, code);
  const std::filesystem::path request = ask_to_close(data, code);
  const auto deadline = std::chrono::steady_clock::now() + limits::closure_wait;
  while (std::filesystem::exists(request)) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw StoreError("The server has not closed it yet, and will when it can. Its log may say what is wrong.");
    }
    if (is_served(data)) {
      std::this_thread::sleep_for(limits::tick);
    } else {
      DataFolder folder(data);
      SqliteStore store(folder.database());
      close_as_asked(data, store);
    }
  }
  std::cout << "Closed and erased " << kind << ' ' << code << ".\n";
}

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
