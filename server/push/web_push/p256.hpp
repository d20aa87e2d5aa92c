// Keys on the curve P-256, which Web Push uses both to encrypt and to sign. It is a thin wrapper around OpenSSL. Every
// std::string here holds raw bytes.
#pragma once

#include <openssl/types.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace pitstone::push {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

// Throws std::runtime_error unless OpenSSL's call succeeded. With valid keys, one fails only for lack of memory.
void expect_success(bool succeeded);

inline const unsigned char* bytes_in(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}
inline unsigned char* bytes_in(std::string& text) { return reinterpret_cast<unsigned char*>(text.data()); }

class P256Key {
 public:
  static P256Key generate();
  // `scalar` is a number of 32 bytes, which is reduced to the curve's range.
  static P256Key from_private(std::string_view scalar);
  // Gives nothing unless the bytes are an uncompressed point on the curve.
  static std::optional<P256Key> from_public(std::string_view point);

  // The uncompressed point, of 65 bytes.
  [[nodiscard]] std::string public_bytes() const;
  // These two need a private key. The signature is ES256's: two numbers of 32 bytes.
  [[nodiscard]] std::string shared_secret_with(const P256Key& other) const;
  [[nodiscard]] std::string sign(std::string_view text) const;

 private:
  explicit P256Key(EVP_PKEY* key);
  static std::optional<P256Key> import(std::string_view point, const BIGNUM* scalar);

  Owned<EVP_PKEY> key_;
};

}  // namespace pitstone::push
