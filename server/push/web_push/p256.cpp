#include "server/push/web_push/p256.hpp"

#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/obj_mac.h>
#include <openssl/param_build.h>

#include <stdexcept>

namespace pitstone::push {
namespace {

constexpr int number_bytes = 32;
constexpr std::size_t point_bytes = 1 + 2 * number_bytes;

}  // namespace

void expect_success(bool succeeded) {
  if (succeeded) return;
  ERR_clear_error();
  throw std::runtime_error("OpenSSL failed");
}

P256Key::P256Key(EVP_PKEY* key) : key_(key, EVP_PKEY_free) { expect_success(key != nullptr); }

P256Key P256Key::generate() { return P256Key(EVP_EC_gen(SN_X9_62_prime256v1)); }

std::optional<P256Key> P256Key::import(std::string_view point, const BIGNUM* scalar) {
  const Owned<OSSL_PARAM_BLD> builder(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
  expect_success(
      builder &&
      OSSL_PARAM_BLD_push_utf8_string(builder.get(), OSSL_PKEY_PARAM_GROUP_NAME, SN_X9_62_prime256v1, 0) == 1 &&
      OSSL_PARAM_BLD_push_octet_string(builder.get(), OSSL_PKEY_PARAM_PUB_KEY, point.data(), point.size()) == 1 &&
      (scalar == nullptr || OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_PRIV_KEY, scalar) == 1));
  const Owned<OSSL_PARAM> parameters(OSSL_PARAM_BLD_to_param(builder.get()), OSSL_PARAM_free);
  const Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), EVP_PKEY_CTX_free);
  expect_success(parameters && context && EVP_PKEY_fromdata_init(context.get()) == 1);
  // This refuses a point that is not on the curve.
  EVP_PKEY* key = nullptr;
  if (EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parameters.get()) == 1) return P256Key(key);
  ERR_clear_error();
  return std::nullopt;
}

std::optional<P256Key> P256Key::from_public(std::string_view point) {
  if (point.size() != point_bytes || point.front() != POINT_CONVERSION_UNCOMPRESSED) return std::nullopt;
  return import(point, nullptr);
}

// OpenSSL 3.0 does not work out the public half of a key that it imports.
P256Key P256Key::from_private(std::string_view scalar) {
  const Owned<EC_GROUP> curve(EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1), EC_GROUP_free);
  const Owned<BN_CTX> scratch(BN_CTX_new(), BN_CTX_free);
  const Owned<BIGNUM> number(BN_bin2bn(bytes_in(scalar), static_cast<int>(scalar.size()), nullptr), BN_clear_free);
  expect_success(curve && scratch && number &&
                 BN_nnmod(number.get(), number.get(), EC_GROUP_get0_order(curve.get()), scratch.get()) == 1);
  const Owned<EC_POINT> point(EC_POINT_new(curve.get()), EC_POINT_free);
  std::string encoded(point_bytes, '\0');
  expect_success(point && EC_POINT_mul(curve.get(), point.get(), number.get(), nullptr, nullptr, scratch.get()) == 1 &&
                 EC_POINT_point2oct(curve.get(), point.get(), POINT_CONVERSION_UNCOMPRESSED, bytes_in(encoded),
                                    encoded.size(), scratch.get()) == point_bytes);
  return import(encoded, number.get()).value();
}

std::string P256Key::public_bytes() const {
  std::string point(point_bytes, '\0');
  expect_success(EVP_PKEY_get_octet_string_param(key_.get(), OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, bytes_in(point),
                                                 point.size(), nullptr) == 1);
  return point;
}

std::string P256Key::shared_secret_with(const P256Key& other) const {
  const Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new(key_.get(), nullptr), EVP_PKEY_CTX_free);
  std::string secret(number_bytes, '\0');
  std::size_t size = secret.size();
  expect_success(context && EVP_PKEY_derive_init(context.get()) == 1 &&
                 EVP_PKEY_derive_set_peer(context.get(), other.key_.get()) == 1 &&
                 EVP_PKEY_derive(context.get(), bytes_in(secret), &size) == 1);
  return secret;
}

std::string P256Key::sign(std::string_view text) const {
  const Owned<EVP_MD_CTX> context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  std::string der(EVP_PKEY_get_size(key_.get()), '\0');
  std::size_t size = der.size();
  expect_success(context && EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key_.get()) == 1 &&
                 EVP_DigestSign(context.get(), bytes_in(der), &size, bytes_in(text), text.size()) == 1);

  const unsigned char* next = bytes_in(der);
  const Owned<ECDSA_SIG> numbers(d2i_ECDSA_SIG(nullptr, &next, static_cast<long>(size)), ECDSA_SIG_free);
  std::string signature(std::size_t{2} * number_bytes, '\0');
  expect_success(numbers && BN_bn2binpad(ECDSA_SIG_get0_r(numbers.get()), bytes_in(signature), number_bytes) > 0 &&
                 BN_bn2binpad(ECDSA_SIG_get0_s(numbers.get()), bytes_in(signature) + number_bytes, number_bytes) > 0);
  return signature;
}

}  // namespace pitstone::push
