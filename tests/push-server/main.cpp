// The server, with push services of a test's own in place of the browsers'. The shipped program has no way to do
// this. It takes `serve`, and then these flags, each with a value: --listen, --data, --database, --allow-host,
// --client, --metrics-token, --push-host and --push-certificate. Each --push-host adds a service.
#include <iostream>

#include "server/cli/logging.hpp"
#include "server/cli/serve.hpp"

int main(int argc, char** argv) {
  using namespace pitstone;
  ServeOptions options;
  ServeHooks hooks{.on_ready = [] {}};
  hooks.push_services.allowed.clear();
  try {
    for (int index = 2; index + 1 < argc; index += 2) {
      const std::string flag = argv[index];
      const std::string value = argv[index + 1];
      if (flag == "--listen") options.listen = value;
      if (flag == "--data") options.store.data = value;
      if (flag == "--database") options.store.database = value;
      if (flag == "--allow-host") options.allowed_hosts.push_back(value);
      if (flag == "--client") options.client_folder = value;
      if (flag == "--metrics-token") options.metrics_token = value;
      if (flag == "--push-host") hooks.push_services.allowed.push_back({value});
      if (flag == "--push-certificate") hooks.push_services.trusted_certificates = value;
    }
    os::survive_failed_writes();
    const SystemClock clock;
    const Logging logging(clock);
    serve_until_stopped(*listen_for(options), options, clock, hooks);
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
  return 0;
}
