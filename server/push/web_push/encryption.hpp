// Encrypts a notification so that only its browser can read it, as RFC 8291 says. Every string here holds raw bytes.
#pragma once

#include "server/push/web_push/p256.hpp"

namespace pitstone::push {

// The length of a subscription's secret, and of a message's salt.
inline constexpr std::size_t secret_bytes = 16;

// Gives the body of the request, which is one `aes128gcm` record. The text may have up to 3,993 bytes.
std::string encrypt_for(const P256Key& browser, std::string_view secret, std::string_view text);
// The same with a chosen key and salt, for the standard's example. Neither may ever be used twice.
std::string encrypt_with(const P256Key& sender, std::string_view salt, const P256Key& browser, std::string_view secret,
                         std::string_view text);

}  // namespace pitstone::push
