#include "server/cli/lan_invitation.hpp"

#include <algorithm>
#include <array>
#include <iostream>

#include "protocol/qr.hpp"
#include "server/system/system.hpp"

namespace pitstone {
namespace {

// Prints two rows of the code on each line, in black on white whatever the terminal's own colours.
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

}  // namespace

std::vector<std::string> lan_urls(const Server& server) {
  const Authority& address = server.address();
  const bool everywhere = address.host == "0.0.0.0" || address.host == "[::]";
  std::vector<std::string> hosts = everywhere ? os::lan_addresses() : std::vector{address.host};
  std::stable_partition(hosts.begin(), hosts.end(),
                        [&](const std::string& host) { return server.was_reached_at(host); });
  std::vector<std::string> urls;
  urls.reserve(hosts.size());
  for (const std::string& host : hosts) urls.push_back(WebUrl{false, {host, address.port}, "/"}.text());
  return urls;
}

void print_lan_invitation(const std::vector<std::string>& urls) {
  if (urls.empty()) {
    std::cout << "This machine is on no local network. Join a wifi or start a hotspot, then start the server again.\n";
    return;
  }
  std::cout << "On the same network, open " << urls.front() << " or scan this:\n";
  print_qr(urls.front());
  for (std::size_t index = 1; index < urls.size(); ++index) std::cout << "If that fails, try " << urls[index] << '\n';
}

}  // namespace pitstone
