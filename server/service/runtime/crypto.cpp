#include "server/service/runtime/crypto.hpp"

#include <sodium.h>

#include <array>
#include <stdexcept>

namespace pitstone {
namespace {

constexpr int base64_variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

std::string base64(std::span<const std::uint8_t> bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), base64_variant), '\0');
  sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), base64_variant);
  text.pop_back();
  return text;
}

const unsigned char* bytes_of(std::string_view text) { return reinterpret_cast<const unsigned char*>(text.data()); }

// This is BLAKE2b. Its digests of different lengths are unrelated, so each length can serve a different purpose.
template <std::size_t Bytes>
std::array<std::uint8_t, Bytes> digest(std::string_view text, std::string_view key = {}) {
  std::array<std::uint8_t, Bytes> hash{};
  if (crypto_generichash(hash.data(), hash.size(), bytes_of(text), text.size(), bytes_of(key), key.size()) != 0) {
    throw std::runtime_error("The store's token key is damaged. Restore a backup.");
  }
  return hash;
}

auto encryption_key(std::string_view key) { return digest<crypto_secretbox_KEYBYTES>("encryption", key); }

std::optional<std::string> decode_base64(std::string_view text, int variant) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (text.empty() || sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), text.data(),
                                        text.size(), nullptr, &size, nullptr, variant) != 0) {
    return std::nullopt;
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace

SystemRandom::SystemRandom() {
  if (sodium_init() < 0) throw std::runtime_error("The system has no source of random numbers.");
}

void SystemRandom::fill(std::span<std::uint8_t> bytes) { randombytes_buf(bytes.data(), bytes.size()); }

void RepeatableRandom::fill(std::span<std::uint8_t> bytes) {
  const auto seed = digest<randombytes_SEEDBYTES>(std::to_string(draws_++), seed_);
  randombytes_buf_deterministic(bytes.data(), bytes.size(), seed.data());
}

std::string to_base64url(std::string_view bytes) { return base64({bytes_of(bytes), bytes.size()}); }

std::optional<std::string> from_base64url(std::string_view text) { return decode_base64(text, base64_variant); }

std::optional<std::string> from_base64(std::string_view text) {
  return decode_base64(text, sodium_base64_VARIANT_ORIGINAL);
}

std::string fresh_secret(Random& random) {
  std::array<std::uint8_t, 16> bytes{};
  random.fill(bytes);
  return base64(bytes);
}

std::string hash_of(std::string_view secret) { return base64(digest<32>(secret)); }

std::string sign(std::string_view text, std::string_view key) { return base64(digest<16>(text, key)); }

std::string encrypt(Random& random, std::string_view text, std::string_view key) {
  std::vector<std::uint8_t> box(crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES + text.size());
  random.fill(std::span(box).first(crypto_secretbox_NONCEBYTES));
  crypto_secretbox_easy(&box[crypto_secretbox_NONCEBYTES], bytes_of(text), text.size(), box.data(),
                        encryption_key(key).data());
  return base64(box);
}

std::optional<std::string> decrypt(std::string_view encrypted, std::string_view key) {
  const std::string box = from_base64url(encrypted).value_or("");
  constexpr std::size_t overhead = crypto_secretbox_NONCEBYTES + crypto_secretbox_MACBYTES;
  if (box.size() <= overhead) return std::nullopt;
  std::string text(box.size() - overhead, '\0');
  if (crypto_secretbox_open_easy(reinterpret_cast<unsigned char*>(text.data()),
                                 bytes_of(box) + crypto_secretbox_NONCEBYTES, box.size() - crypto_secretbox_NONCEBYTES,
                                 bytes_of(box), encryption_key(key).data()) != 0) {
    return std::nullopt;
  }
  return text;
}

}  // namespace pitstone
