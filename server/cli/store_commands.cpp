// The owner's commands on a store: backup, check, close, host-link and transfer.
#include <fmt/chrono.h>

#include <iostream>
#include <thread>

#include "protocol/text.hpp"
#include "server/cli/commands.hpp"
#include "server/net/url.hpp"
#include "server/service/runtime/crypto.hpp"
#include "server/store/maintenance.hpp"
#include "server/store/postgres/import_from_sqlite.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "server/store/sqlite/owner_requests.hpp"
#include "server/store/sqlite/sqlite_store.hpp"

namespace pitstone {
namespace {

std::string code_in(std::string_view typed) {
  typed = typed.substr(0, typed.find_first_of("?#"));
  for (const std::string_view mark : {"/t/", "/e/"}) {
    if (const auto at = typed.rfind(mark); at != std::string_view::npos) typed.remove_prefix(at + mark.size());
  }
  return normal_code(typed.substr(0, typed.find('/')));
}

StoreError part_of_event(const EventCode& event) {
  return StoreError("That table is part of event " + event + ". Its host can end it, or you can close the event.");
}

StoreError nothing_to_close(const std::string& where, const std::string& code) {
  return StoreError("No table or event in " + where + " has the code \"" + clean_text(code) + "\".");
}

// Returns "table" or "event". Throws if the code names nothing that can be closed.
std::string kind_to_close(const std::string& data, const std::string& code) {
  sqlite::Database database = open_to_read(data);
  if (database.integer("SELECT count(*) FROM events WHERE code = ?", code) > 0) return "event";
  auto table = database.query("SELECT event FROM rooms WHERE code = ?", code);
  if (!table.next()) throw nothing_to_close(data, code);
  if (table.is_null(0)) return "table";
  throw part_of_event(table.text(0));
}

// Play time does not pass while no server runs, so a command uses the time of the last commit.
Moment last_moment_of(Store& store) {
  SystemRandom random;
  return store.resume(fresh_secret(random)).last_commit;
}

// Waits for the server to carry the request out, or does so itself if none is running.
void wait_for_owner_request(const std::string& data, const std::filesystem::path& request) {
  const auto deadline = std::chrono::steady_clock::now() + limits::owner_request_wait;
  while (std::filesystem::exists(request)) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw StoreError("The server has not done it yet, and will when it can. Its log may say what is wrong.");
    }
    if (is_served(data)) {
      std::this_thread::sleep_for(limits::tick);
    } else {
      DataFolder folder(data);
      SqliteStore store(folder.database());
      run_owner_request(data, store, last_moment_of(store));
    }
  }
}

std::string close_in_folder(const std::string& data, const std::string& code) {
  std::string kind = kind_to_close(data, code);
  wait_for_owner_request(data, ask_to_close(data, code));
  return kind;
}

std::string close_in_database(const std::string& url, const std::string& code) {
  PostgresStore store(url, postgres::IfMissing::refuse, limits::owner_wait);
  if (const auto table = store.summary_of(code); table && table->event) throw part_of_event(*table->event);
  const ErasedRooms erased = store.erase(code);
  if (erased.tables.empty() && erased.events.empty()) throw nothing_to_close("the database", code);
  return erased.events.empty() ? "table" : "event";
}

template <class Source>
void check_and_report(Source&& source) {
  const CheckTotals totals = check(source, [](const std::string& problem) { std::cout << problem << '\n'; });
  std::cout << "Tables: " << totals.tables << ". Events: " << totals.events << ". Entries replayed: " << totals.entries
            << ". Problems: " << totals.problems << ".\n";
  if (totals.problems > 0) throw StoreError("The store has problems. Keep a copy of it, and restore a backup.");
}

template <class Database>
void list_events(Database&& database) {
  bool any = false;
  for (auto row = database.query("SELECT code, changed_ms, title FROM events ORDER BY changed_ms, id"); row.next();) {
    if (!std::exchange(any, true)) std::cout << "Code      Last used   Title\n";
    const std::time_t changed = Millis(row.integer(1)) / std::chrono::seconds(1);
    std::cout << fmt::format("{}  {:%F}  {}\n", row.text(0), fmt::localtime(changed), clean_text(row.text(2)));
  }
  std::cout << (any ? "For a link to one's desk, run this again with its code.\n" : "This store has no evenings.\n");
}

// Returns false if there is no such event.
bool add_secret_to(const StoreOptions& options, const EventCode& code, const std::string& secret_hash) {
  if (!options.database.empty()) {
    PostgresStore store(options.database, postgres::IfMissing::refuse, limits::owner_wait);
    return add_secret(store, code, secret_hash, last_moment_of(store));
  }
  if (open_to_read(options.data).integer("SELECT count(*) FROM events WHERE code = ?", code) == 0) return false;
  wait_for_owner_request(options.data, ask_to_add_secret(options.data, code, secret_hash));
  return true;
}

}  // namespace

void list_evenings(const StoreOptions& store) {
  if (store.database.empty()) return list_events(open_to_read(store.data));
  PostgresStore(store.database, postgres::IfMissing::refuse, limits::owner_wait)
      .read_snapshot([](postgres::Connection& database) { list_events(database); });
}

void print_host_link(const StoreOptions& store, const std::string& code_or_link, const std::string& public_url) {
  const EventCode code = code_in(code_or_link);
  SystemRandom random;
  const std::string secret = fresh_secret(random);
  if (!add_secret_to(store, code, hash_of(secret))) {
    throw StoreError("No evening in " + (store.database.empty() ? store.data : "the database") + " has the code \"" +
                     clean_text(code) + "\". Leave out the code to list them.");
  }
  std::cout << parse_web_url(public_url).value().text() << "e/" << code << "/host#secret=" << secret << '\n';
  std::cerr
      << "Whoever has this link can run the evening. If the server is at another address, paste the link into the "
         "code box on its home page.\n";
}

void close_in_store(const StoreOptions& store, const std::string& code_or_link) {
  const std::string code = code_in(code_or_link);
  const std::string kind =
      store.database.empty() ? close_in_folder(store.data, code) : close_in_database(store.database, code);
  std::cout << "Closed and erased " << kind << ' ' << code << ".\n";
}

void back_up_store(const StoreOptions& store, const std::string& file) {
  if (!store.database.empty()) throw StoreError("To back up a PostgreSQL database, use pg_dump --schema pitstone.");
  os::survive_failed_writes();
  sqlite::Database database = open_to_read(store.data);
  back_up(database, file);
  std::cout << "Wrote " << file << ". To restore it, put it in an empty data folder as pitstone.db.\n";
}

void check_store(const StoreOptions& store) {
  if (store.database.empty()) return check_and_report(open_to_read(store.data));
  check_and_report(PostgresStore(store.database, postgres::IfMissing::refuse, limits::owner_wait));
}

void transfer_store(const StoreOptions& store) {
  // This throws if there is no store, whereas DataFolder would make an empty one.
  open_to_read(store.data);
  DataFolder folder(store.data);
  try {
    postgres::Connection target(store.database, limits::owner_wait);
    transfer(folder.database(), target);
  } catch (const StoreError& error) {
    throw StoreError(std::string("Cannot transfer the games: ") + error.what());
  }
  check_and_report(PostgresStore(store.database, postgres::IfMissing::refuse, limits::owner_wait));
  std::cout << "They are in the database now: serve with --database. " << store.data << " still has its own copy.\n";
}

}  // namespace pitstone
