// Finds the addresses that guests can open on the local network, and prints them with a QR code.
#pragma once

#include <string>
#include <vector>

#include "server/net/server.hpp"

namespace pitstone {

// The likeliest comes first. One that another device has reached is likelier than any that none has.
std::vector<std::string> lan_urls(const Server& server);

void print_lan_invitation(const std::vector<std::string>& urls);

}  // namespace pitstone
