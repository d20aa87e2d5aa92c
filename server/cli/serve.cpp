#include <spdlog/spdlog.h>

#include <algorithm>
#include <deque>
#include <iostream>
#include <limits>

#include "protocol/qr.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/logging.hpp"
#include "server/net/server.hpp"
#include "server/service/secrets.hpp"
#include "server/service/worker_thread.hpp"
#include "server/store/postgres/postgres_store.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "server/store/sqlite/owner_requests.hpp"
#include "server/store/sqlite/sqlite_store.hpp"

namespace pitstone {
namespace {

class SystemClock final : public Clock {
 public:
  [[nodiscard]] Millis steady() const override { return since_epoch<os::ContinuousClock>(); }
  [[nodiscard]] Millis wall() const override { return since_epoch<std::chrono::system_clock>(); }

 private:
  template <class Source>
  static Millis since_epoch() {
    return std::max(Millis(0), std::chrono::duration_cast<Millis>(Source::now().time_since_epoch()));
  }
};

constexpr std::string_view every_address = "0.0.0.0";
// These are the threads for the store and for pairing.
constexpr int other_workers = 2;
// This is room for a search and its own table.
constexpr std::size_t memory_per_thinker = std::size_t{32} << 20;
// Each of Kalah's two rule sets has a solver.
constexpr std::size_t least_solver_memory = 2 * SolverSettings::least_memory;

Authority listening_address(const ServeOptions& options) {
  Authority address = parse_authority(options.listen).value();
  const bool loopback = address.host == "localhost" || address.host == "[::1]" || address.host.starts_with("127.");
  if (options.lan && loopback) address.host = every_address;
  return address;
}

ConnectionLimits connection_limits(const ServeOptions& options) {
  const std::size_t descriptors = os::raise_descriptor_limit();
  const std::size_t reserve = std::min(limits::reserved_descriptors, descriptors / 2);
  const std::size_t websockets = std::min(options.max_connections, descriptors - reserve);
  const bool capped = options.rate_limit > 0 && options.max_per_address > 0;
  return {.websockets = websockets,
          .websockets_per_address = capped ? options.max_per_address : std::numeric_limits<std::size_t>::max(),
          .sockets = std::min(websockets + limits::http_connections, descriptors - reserve / 2),
          .rate_limited = options.rate_limit > 0,
          .on_lan = options.lan,
          .behind_proxy = !options.public_url.empty()};
}

// One core is left for the games.
int usual_thinkers() {
  return std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - 1, 1, limits::usual_thinkers);
}

int thinkers_that_fit(int wanted) {
  int count = wanted;
  while (count > 1 && os::available_memory(count + other_workers) < count * memory_per_thinker) --count;
  if (count < wanted) spdlog::info("Memory is short, so the threads for thinking will be {}, not {}.", count, wanted);
  return count;
}

// The solver may have half of the memory that is available. The rest is for games, events and searches.
SolverSettings solver_settings(const ServeOptions& options, int thinkers) {
  const std::size_t asked = static_cast<std::size_t>(options.solver_megabytes) << 20;
  const std::size_t spare = std::max(os::available_memory(thinkers + other_workers) / 2, least_solver_memory);
  if (spare < asked) spdlog::info("Memory is short, so solving Kalah will take at most {} MiB.", spare >> 20);
  return {.memory = std::min(asked, spare), .source = &os::table_memory()};
}

void log_where_data_is(const DataFolder& folder) {
  if (folder.is_new()) {
    spdlog::info("Made a new, empty store in {}. If you expected earlier games, name their folder with --data.",
                 folder.path().string());
  } else {
    spdlog::info("Using the store in {}.", folder.path().string());
  }
}

Gate gate_for(const ServeOptions& options) {
  Gate gate{.public_url = parse_web_url(options.public_url),
            .allowed_hosts = {machine_name()},
            .metrics_token = options.metrics_token};
  for (const std::string& name : options.allowed_hosts)
    gate.allowed_hosts.push_back(parse_authority(name).value().host);
  return gate;
}

std::vector<std::string> lan_urls(const Authority& address) {
  const bool everywhere = address.host == every_address || address.host == "[::]";
  std::vector<std::string> urls;
  for (const std::string& host : everywhere ? os::lan_addresses() : std::vector{address.host}) {
    urls.push_back(WebUrl{false, {host, address.port}, "/"}.text());
  }
  return urls;
}

// Two rows of the code to a line of text, in black on white whatever the terminal's own colours.
void print_qr(const std::string& text) {
  constexpr int margin = 4;
  const std::vector<std::string> rows = draw_qr(text).rows;
  const int size = static_cast<int>(rows.size());
  const auto dark = [&](int x, int y) { return x >= 0 && y >= 0 && x < size && y < size && rows[y][x] == '1'; };
  constexpr std::array blocks{" ", "▄", "▀", "█"};
  for (int y = -margin; y < size + margin; y += 2) {
    std::cout << "\x1b[30;107m";
    for (int x = -margin; x < size + margin; ++x) std::cout << blocks[(dark(x, y) ? 2 : 0) + (dark(x, y + 1) ? 1 : 0)];
    std::cout << "\x1b[0m\n";
  }
}

void print_invitation(const std::vector<std::string>& urls) {
  if (urls.empty()) {
    std::cout << "This machine is on no local network. Join a wifi or start a hotspot, then start the server again.\n";
    return;
  }
  std::cout << "On the same network, open " << urls.front() << " or scan this:\n";
  print_qr(urls.front());
  for (std::size_t index = 1; index < urls.size(); ++index) std::cout << "If that fails, try " << urls[index] << '\n';
}

// Mail goes back by the same way as the answers to jobs, so the service meets both in the store's order.
void listen_between_jobs(WorkerThread& thread, PostgresStore& store, Server& server, Service& service) {
  const auto pass_on = [&] {
    Inbox mail = store.read_inbox();
    if (!mail.empty()) server.post([&service, mail = std::move(mail)] { service.hear(mail); });
  };
  thread.sleep_by(
      [&store, pass_on] {
        pass_on();
        store.wait_for_inbox();
        pass_on();
      },
      [&store] { store.wake(); });
}

void serve_until_stopped(const ServeOptions& options, const Clock& clock) {
  SystemRandom random;

  Authority address = listening_address(options);
  Server server(address, connection_limits(options));
  address.port = server.port();
  std::optional<DataFolder> folder;
  std::optional<SqliteStore> own;
  std::optional<PostgresStore> shared;
  if (options.store.database.empty()) {
    own.emplace(folder.emplace(options.store.data).database());
    log_where_data_is(*folder);
  } else {
    shared.emplace(options.store.database, postgres::IfMissing::create);
  }
  Store& store = own ? static_cast<Store&>(*own) : *shared;

  const Assets assets =
      options.client_folder.empty() ? Assets(embedded_files()) : Assets::from_folder(options.client_folder);
  const Gate gate = gate_for(options);
  const Site site(assets, gate);

  Settings settings{.messages_per_second = options.rate_limit, .build = assets.build()};
  settings.event_key = options.event_key;
  const int thinker_count = thinkers_that_fit(options.thinkers.value_or(usual_thinkers()));
  settings.solver = solver_settings(options, thinker_count);
  settings.bot_pace = options.bot_pace;
  if (options.keep_days) settings.keep_for = std::chrono::days(*options.keep_days);
  if (own) {
    // This job runs every second, so it is also how an idle server notices that its store has gone.
    settings.run_owner_request = [&folder](Store& held, Moment now) {
      folder->check_in_place();
      return run_owner_request(folder->path(), held, now);
    };
  }
  settings.addresses = [&] {
    std::vector<std::string> now = options.lan ? lan_urls(address) : std::vector<std::string>{};
    if (gate.public_url) now.insert(now.begin(), gate.public_url->text());
    return now;
  };

  const auto post_back = [&server](std::function<void()> done) { server.post(std::move(done)); };
  WorkerThread storage_thread(post_back);
  WorkerThread pairing_thread(post_back);
  // A first job gives the thread its heap. Without one, it could not even report that memory had run out.
  pairing_thread.post([] {}, [] {});
  std::deque<WorkerThread> thinking_threads;
  std::vector<Worker*> thinkers(thinker_count);
  for (Worker*& thinker : thinkers) {
    thinker = &thinking_threads.emplace_back(post_back);
    thinker->post(os::lower_thread_priority, [] {});
  }
  Service service(
      {clock, random, store, storage_thread, pairing_thread, thinkers, settings, shared ? &*shared : nullptr});
  if (shared) listen_between_jobs(storage_thread, *shared, server, service);

  std::cout << "listening on http://" << address.text() << '\n';
  if (options.lan) print_invitation(lan_urls(address));
  std::cout.flush();
  server.run(service, site);
}

}  // namespace

void serve(const ServeOptions& options) {
  os::survive_failed_writes();
  const SystemClock clock;
  const LogFormat format = options.log_format == "json" ? LogFormat::json : LogFormat::text;
  const Logging logging(clock, format);
  try {
    serve_until_stopped(options, clock);
  } catch (const std::exception& error) {
    if (format == LogFormat::text) throw;
    spdlog::critical("{}", error.what());
    throw AlreadyReported();
  }
}

}  // namespace pitstone
