#include "server/service/people/tokens.hpp"

#include <sodium.h>

#include "server/service/runtime/random_codes.hpp"

namespace pitstone {
namespace {

constexpr std::size_t store_id_length = 10;
constexpr std::size_t link_key_length = 8;
constexpr std::size_t device_id_length = 15;  // 90 bits, and short enough for a string to hold without allocating.

// A cookie's decrypted text starts with one of these, which says whether the cookie is limited.
constexpr char whole_mark = 'W';
constexpr char limited_mark = 'L';

// The text that is signed for a tablet's key starts with this.
constexpr const char* tablet_mark = "tablet ";

// Moves each symbol of the code along the alphabet, by the place of the mask's symbol, forwards (1) or back (-1).
std::string shifted(std::string_view code, std::string_view mask, int direction) {
  const auto place = [](char symbol) { return static_cast<int>(code_symbols.find(symbol)); };
  const int count = static_cast<int>(code_symbols.size());
  std::string result;
  for (std::size_t index = 0; index < std::min(code.size(), mask.size()); ++index) {
    result.push_back(code_symbols[(place(code[index]) + direction * place(mask[index]) + count) % count]);
  }
  return result;
}

}  // namespace

// The text that is signed for a token has 22 characters, and no other text that is signed here does. So no other
// signature can be passed off as a token.
Tokens::Tokens(Random& random, std::string key)
    : random_(random), key_(std::move(key)), store_id_(sign("store", key_).substr(0, store_id_length)) {}

Credential Tokens::fresh() const {
  const std::string secret = fresh_secret(random_);
  return read_token(secret + sign(secret, key_)).value();
}

Credential Tokens::fresh_for_tablet() const {
  const std::string secret = fresh_secret(random_);
  return read_token(secret + sign(tablet_mark + secret, key_)).value();
}

std::optional<Credential> Tokens::read_token(std::string_view token) const {
  if (token.size() != 2 * secret_length) return std::nullopt;
  const std::string secret(token.substr(0, secret_length));
  const auto is_signed = [&](const std::string& text) {
    return sodium_memcmp(sign(text, key_).data(), token.substr(secret_length).data(), secret_length) == 0;
  };
  const bool tablet = !is_signed(secret);
  if (tablet && !is_signed(tablet_mark + secret)) return std::nullopt;
  return Credential{std::string(token), sign(token, {}).substr(0, device_id_length), false, std::string(token), tablet};
}

std::optional<Credential> Tokens::read(std::string_view text) const {
  if (auto credential = read_token(text)) return credential;
  const auto inside = decrypt(text, key_);
  auto credential = inside ? read_token(inside->substr(1)) : std::nullopt;
  if (credential && inside->front() != whole_mark) {
    credential->limited = true;
    credential->for_client = text;
  }
  return credential;
}

// Browsers let only this very host set a cookie with that prefix, and only over HTTPS.
std::string Tokens::cookie_name(bool secure) const { return (secure ? "__Host-pitstone-" : "pitstone-") + store_id_; }

std::string Tokens::cookie_for(const Credential& credential, bool secure) const {
  return encrypt(random_, (secure && !credential.limited ? whole_mark : limited_mark) + credential.token, key_);
}

std::string Tokens::link_key(const TableCode& code) const {
  return sign("link " + hash_of(code), key_).substr(0, link_key_length);
}

// Gives as many symbols as an event's code has. Nobody can work them out without the key.
std::string Tokens::symbols_for(const std::string& text) const {
  RepeatableRandom random(sign("watch " + hash_of(text), key_));
  std::string symbols;
  while (symbols.size() < event_code_length) symbols.push_back(code_symbols[random_seed(random) % code_symbols.size()]);
  return symbols;
}

// The first half is a signature of the event's code. It also picks the mask that hides that code in the second half.
std::string Tokens::watch_code(const EventCode& code) const {
  const std::string signature = symbols_for("signature " + code);
  return signature + shifted(code, symbols_for("mask " + signature), 1);
}

std::optional<EventCode> Tokens::event_watched_with(std::string_view code) const {
  if (code.size() != 2 * event_code_length) return std::nullopt;
  const std::string mask = symbols_for("mask " + std::string(code.substr(0, event_code_length)));
  EventCode event = shifted(code.substr(event_code_length), mask, -1);
  if (sodium_memcmp(watch_code(event).data(), code.data(), code.size()) != 0) return std::nullopt;
  return event;
}

std::string Tokens::push_secret() const { return sign("push secret", key_); }

std::string Tokens::push_topic(const std::string& subject) const { return sign("push topic " + subject, key_); }

RepeatableRandom Tokens::random_for(std::string_view purpose, const PlayerId& player, const std::string& once) const {
  return RepeatableRandom(sign(std::string(purpose) + " " + player + " " + hash_of(once), key_));
}

std::string Tokens::matching_code(const KeyId& link, const KeyId& device) const {
  constexpr std::uint64_t million = 1'000'000;
  std::uint64_t number = 0;
  for (const char letter : sign(link + device, key_))
    number = (number * 131 + static_cast<unsigned char>(letter)) % million;
  return std::to_string(million + number).substr(1);
}

}  // namespace pitstone
