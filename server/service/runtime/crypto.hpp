// Cryptography, from libsodium: sources of random bytes, secrets, hashes, signatures and encryption.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/types.hpp"
#include "server/service/runtime/environment.hpp"

namespace pitstone {

class SystemRandom final : public Random {
 public:
  SystemRandom();
  void fill(std::span<std::uint8_t> bytes) override;
};

// Gives the same bytes for the same seed.
class RepeatableRandom final : public Random {
 public:
  explicit RepeatableRandom(std::string seed) : seed_(std::move(seed)) {}
  void fill(std::span<std::uint8_t> bytes) override;

 private:
  std::string seed_;
  int draws_ = 0;
};

// Both use the alphabet that is safe in a URL, with no padding.
std::string to_base64url(std::string_view bytes);
std::optional<std::string> from_base64url(std::string_view text);
// This takes the ordinary alphabet, with padding.
std::optional<std::string> from_base64(std::string_view text);

// A secret is 128 random bits, written so that it is safe in a URL.
inline constexpr std::size_t secret_length = 22;
std::string fresh_secret(Random& random);

// The store keeps this in place of a secret.
std::string hash_of(std::string_view secret);

// Gives a signature of 22 characters, which only someone with the key can work out from the text.
std::string sign(std::string_view text, std::string_view key);

// The result is safe in a URL or a cookie. decrypt() gives nothing unless encrypt() made it with the same key.
std::string encrypt(Random& random, std::string_view text, std::string_view key);
std::optional<std::string> decrypt(std::string_view encrypted, std::string_view key);

}  // namespace pitstone
