#include "server/push/web_push/encryption.hpp"

#include <openssl/evp.h>
#include <openssl/kdf.h>
#include <openssl/rand.h>

namespace pitstone::push {
namespace {

using namespace std::string_literals;

std::string hkdf(std::string_view salt, std::string_view key, std::string_view info, std::size_t size) {
  const Owned<EVP_PKEY_CTX> context(EVP_PKEY_CTX_new_id(EVP_PKEY_HKDF, nullptr), EVP_PKEY_CTX_free);
  std::string derived(size, '\0');
  expect_success(context && EVP_PKEY_derive_init(context.get()) == 1 &&
                 EVP_PKEY_CTX_set_hkdf_md(context.get(), EVP_sha256()) == 1 &&
                 EVP_PKEY_CTX_set1_hkdf_salt(context.get(), bytes_in(salt), static_cast<int>(salt.size())) == 1 &&
                 EVP_PKEY_CTX_set1_hkdf_key(context.get(), bytes_in(key), static_cast<int>(key.size())) == 1 &&
                 EVP_PKEY_CTX_add1_hkdf_info(context.get(), bytes_in(info), static_cast<int>(info.size())) == 1 &&
                 EVP_PKEY_derive(context.get(), bytes_in(derived), &size) == 1);
  return derived;
}

// Gives the ciphertext, followed by its tag.
std::string aes_128_gcm(std::string_view key, std::string_view nonce, std::string_view text) {
  constexpr int tag_bytes = 16;
  const Owned<EVP_CIPHER_CTX> context(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  std::string sealed(text.size() + tag_bytes, '\0');
  unsigned char* const tag = bytes_in(sealed) + text.size();
  int written = 0;
  expect_success(context &&
                 EVP_EncryptInit_ex(context.get(), EVP_aes_128_gcm(), nullptr, bytes_in(key), bytes_in(nonce)) == 1 &&
                 EVP_EncryptUpdate(context.get(), bytes_in(sealed), &written, bytes_in(text),
                                   static_cast<int>(text.size())) == 1 &&
                 EVP_EncryptFinal_ex(context.get(), tag, &written) == 1 &&
                 EVP_CIPHER_CTX_ctrl(context.get(), EVP_CTRL_GCM_GET_TAG, tag_bytes, tag) == 1);
  return sealed;
}

}  // namespace

std::string encrypt_with(const P256Key& sender, std::string_view salt, const P256Key& browser, std::string_view secret,
                         std::string_view text) {
  const std::string sender_point = sender.public_bytes();
  const std::string material =
      hkdf(secret, sender.shared_secret_with(browser), "WebPush: info\0"s + browser.public_bytes() + sender_point, 32);
  const std::string key = hkdf(salt, material, "Content-Encoding: aes128gcm\0"s, 16);
  const std::string nonce = hkdf(salt, material, "Content-Encoding: nonce\0"s, 12);

  const std::string record_size = "\x00\x00\x10\x00"s;  // 4,096, with the high byte first.
  constexpr char last_record_mark = 2;
  return std::string(salt) + record_size + static_cast<char>(sender_point.size()) + sender_point +
         aes_128_gcm(key, nonce, std::string(text) + last_record_mark);
}

std::string encrypt_for(const P256Key& browser, std::string_view secret, std::string_view text) {
  std::string salt(secret_bytes, '\0');
  expect_success(RAND_bytes(bytes_in(salt), secret_bytes) == 1);
  return encrypt_with(P256Key::generate(), salt, browser, secret, text);
}

}  // namespace pitstone::push
