// Makes and reads what a device shows to say who it is: a token, or the cookie that brings a lost token back.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "server/service/secrets.hpp"

namespace pitstone {

struct Credential {
  std::string token;
  KeyId device;
  // It came from a cookie that was sent over plain HTTP, where another machine at the same address could have been
  // given it. It opens seats and places, and no desks or devices.
  bool limited = false;
  std::string for_client;  // What the device should keep. For a limited one, it is not the token.
};

// A token is a random secret with the store's seal on it. So the server can recognise a visitor whom it never wrote
// down, and visitors who only say hello cost no disk. A cookie is a token, encrypted, so it needs no disk either.
class Tokens {
 public:
  Tokens(Random& random, std::string key);

  // Public, and the same wherever this store is served.
  [[nodiscard]] const std::string& store_id() const { return store_id_; }

  [[nodiscard]] Credential fresh() const;
  // Takes a token or a cookie's value. None unless this store made it.
  [[nodiscard]] std::optional<Credential> read(std::string_view text) const;

  // Cookies ignore ports, so each store has a name of its own.
  [[nodiscard]] std::string cookie_name(bool secure) const;
  [[nodiscard]] std::string cookie_for(const Credential& credential, bool secure) const;

  // Goes in a table's links. Showing it proves that the code was not guessed.
  [[nodiscard]] std::string link_key(const TableCode& code) const;

  // The same for every repeat of one request, and unrelated for any other. `purpose` tells its uses apart.
  [[nodiscard]] RepeatableRandom random_for(std::string_view purpose, const PlayerId& player,
                                            const std::string& once) const;

  // Six digits, which two devices compare before a link joins them.
  [[nodiscard]] std::string matching_code(const KeyId& link, const KeyId& device) const;

 private:
  [[nodiscard]] std::optional<Credential> read_token(std::string_view token) const;

  Random& random_;
  std::string key_;
  std::string store_id_;
};

}  // namespace pitstone
