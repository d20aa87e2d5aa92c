// The host command, which is what a double click runs. It serves the local network and opens the laptop's page.
#include <cstdint>
#include <iostream>
#include <thread>

#include "server/cli/laptop_api.hpp"
#include "server/cli/laptop_settings.hpp"
#include "server/cli/logging.hpp"
#include "server/cli/serve.hpp"
#include "server/service/runtime/crypto.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "server/system/desktop.hpp"

namespace pitstone {
namespace {

constexpr int usual_port = 8080;

// Copies start one at a time. So when an impatient host starts two, the second finds the first ready.
os::FileLock wait_for_turn_to_start(const std::filesystem::path& data) {
  const auto deadline = std::chrono::steady_clock::now() + limits::laptop_job_wait;
  while (std::chrono::steady_clock::now() < deadline) {
    if (auto lock = lock_in_data_folder(data / "pitstone.starting")) return std::move(*lock);
    std::this_thread::sleep_for(limits::tick);
  }
  throw std::runtime_error("Another copy of Pit & Stone has been starting for a long time. Close it, and try again.");
}

// The ports just above the first are tried before any other, because guests may have to type the number.
std::unique_ptr<Server> listen_on_a_free_port(ServeOptions options, int first_port) {
  const auto listen_on = [&](int port) {
    options.listen = "0.0.0.0:" + std::to_string(port);
    return listen_for(options);
  };
  for (int port = first_port; port < first_port + limits::ports_tried && port <= UINT16_MAX; ++port) {
    try {
      return listen_on(port);
    } catch (const PortUnavailable&) {
      continue;
    }
  }
  return listen_on(0);
}

// A browser keeps its storage by address, so the link uses 127.0.0.1, which stays the same when the wifi changes. The
// secret is in the fragment, which a browser never sends to a server.
void open_laptop_page(const HostOptions& options, const LaptopSettings& settings) {
  const std::string link = "http://127.0.0.1:" + std::to_string(settings.port) + "/laptop#secret=" + settings.secret;
  std::cout << "Your own page, which is not for guests: " << link << '\n' << std::flush;
  if (!options.no_browser) os::open_on_desktop(link);
}

void start_or_open_running_copy(const HostOptions& options, const Clock& clock) {
  const std::filesystem::path data =
      options.data.empty() ? os::user_data_folder() : std::filesystem::absolute(options.data);
  std::optional<os::FileLock> starting = wait_for_turn_to_start(data);
  const std::optional<LaptopSettings> saved = read_laptop_settings(data);
  // Only `host` takes this lock. The folder's own lock may belong to `serve`, and then the saved port may be another
  // program's, which must not be given the secret.
  const std::optional<os::FileLock> running = lock_in_data_folder(data / "pitstone.running");
  if (!running) {
    if (!saved)
      throw std::runtime_error(
          "Pit & Stone is running already, but its settings are gone. Close it, and start it again.");
    std::cout << "Pit & Stone is running already.\n";
    return open_laptop_page(options, *saved);
  }

  const ServeOptions serving{.store = {.data = data}, .lan = true, .client_folder = options.client_folder};
  const auto server = listen_on_a_free_port(serving, options.port.value_or(saved ? saved->port : usual_port));
  SystemRandom random;
  const LaptopSettings settings{server->address().port.value(), saved ? saved->secret : fresh_secret(random)};
  LaptopApi api(*server, data, saved && saved != settings ? std::optional(saved->port) : std::nullopt);

  const auto on_ready = [&] {
    if (saved != settings) write_laptop_settings(data, settings);
    starting.reset();
    os::keep_awake();
    std::cout << "Pit & Stone is running. Leave this window open while people play.\n";
    open_laptop_page(options, settings);
  };
  const auto answer = [&api](const AskLaptop& request, const LaptopApi::Respond& respond) {
    api.answer(request, respond);
  };
  serve_until_stopped(*server, serving, clock, {on_ready, settings.secret, answer});
}

}  // namespace

void host_on_laptop(const HostOptions& options) {
  os::survive_failed_writes();
  try {
    const SystemClock clock;
    const Logging logging(clock);
    start_or_open_running_copy(options, clock);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    if (!options.no_browser) os::keep_on_screen(error.what());
    throw AlreadyReported();
  }
}

}  // namespace pitstone
