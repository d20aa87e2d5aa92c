#include "server/service/secrets.hpp"

#include <sodium.h>

#include <array>
#include <bit>
#include <stdexcept>

namespace pitstone {
namespace {

constexpr std::size_t secret_length = 22;  // 16 bytes in base 64.

std::string base64(std::span<const std::uint8_t> bytes) {
  constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::string text(sodium_base64_encoded_len(bytes.size(), variant), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant);
  text.pop_back();
  return text;
}

// BLAKE2b, whose output for one length says nothing about that for another.
template <std::size_t Bytes>
std::string digest(std::string_view text, std::string_view key = {}) {
  std::array<std::uint8_t, Bytes> hash{};
  if (crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(text.data()), text.size(),
                         reinterpret_cast<const unsigned char*>(key.data()), key.size()) != 0) {
    throw std::runtime_error("The store's token key is damaged. Restore a backup.");
  }
  return base64(hash);
}

std::string seal(std::string_view secret, std::string_view key) { return digest<16>(secret, key); }

}  // namespace

SystemRandom::SystemRandom() {
  if (sodium_init() < 0) throw std::runtime_error("The system has no source of random numbers.");
}

void SystemRandom::fill(std::span<std::uint8_t> bytes) { randombytes_buf(bytes.data(), bytes.size()); }

std::string fresh_code(Random& random, std::size_t length) {
  constexpr std::string_view symbols = "FHKLMQRTWX25679";  // 15 divides 255, so a byte below that picks one evenly.
  std::vector<std::uint8_t> bytes(length);
  for (;;) {
    random.fill(bytes);
    std::string code;
    int letters_in_a_row = 0;
    for (const std::uint8_t byte : bytes) {
      const char symbol = symbols[byte % symbols.size()];
      letters_in_a_row = symbol >= 'A' ? letters_in_a_row + 1 : 0;
      if (byte == 255 || letters_in_a_row == 3) break;
      code.push_back(symbol);
    }
    if (code.size() == length) return code;
  }
}

std::uint64_t random_seed(Random& random) {
  std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
  random.fill(bytes);
  return std::bit_cast<std::uint64_t>(bytes);
}

Seat random_seat(Random& random) {
  std::array<std::uint8_t, 1> byte{};
  random.fill(byte);
  return byte[0] % 2 == 0 ? Seat::south : Seat::north;
}

std::string fresh_secret(Random& random) {
  std::array<std::uint8_t, 16> bytes{};
  random.fill(bytes);
  return base64(bytes);
}

std::string hash_of(std::string_view secret) { return digest<32>(secret); }

std::string fresh_token(Random& random, std::string_view key) {
  const std::string secret = fresh_secret(random);
  return secret + seal(secret, key);
}

std::optional<PlayerId> player_of(std::string_view token, std::string_view key) {
  if (token.size() != 2 * secret_length) return std::nullopt;
  const std::string expected = seal(token.substr(0, secret_length), key);
  if (sodium_memcmp(expected.data(), token.substr(secret_length).data(), secret_length) != 0) return std::nullopt;
  constexpr std::size_t id_length = 15;  // 90 bits, and short enough for a string to hold without allocating.
  return digest<16>(token).substr(0, id_length);
}

}  // namespace pitstone
