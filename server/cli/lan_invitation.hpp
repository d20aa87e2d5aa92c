// Prints the address that guests open on the local network, with a QR code, for `serve --lan`.
#pragma once

#include <string>
#include <vector>

namespace pitstone {

// `urls` has the likeliest address first.
void print_lan_invitation(const std::vector<std::string>& urls);

}  // namespace pitstone
