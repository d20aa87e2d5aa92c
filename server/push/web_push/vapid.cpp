#include "server/push/web_push/vapid.hpp"

#include "protocol/json/writer.hpp"
#include "server/service/runtime/crypto.hpp"

namespace pitstone::push {

VapidSigner::VapidSigner(std::string_view secret)
    : key_(P256Key::from_private(from_base64url(hash_of(secret)).value())),
      public_key_(to_base64url(key_.public_bytes())) {}

std::string VapidSigner::authorization(const std::string& origin, const std::string& contact, Millis now) {
  // A signature is replaced halfway through its life, so that a service whose clock is ahead still accepts it.
  const auto is_old = [&](const Signed& made) {
    return now < made.at || now - made.at > limits::push_signature_lifetime / 2;
  };
  const auto cached = cache_.find({origin, contact});
  if (cached != cache_.end() && !is_old(cached->second)) return cached->second.header;

  JsonWriter claims;
  claims.open('{');
  claims.field("aud", origin);
  claims.field("exp", (now + limits::push_signature_lifetime) / std::chrono::seconds(1));
  claims.field("sub", contact);
  claims.close('}');
  const std::string text = to_base64url(R"({"typ":"JWT","alg":"ES256"})") + "." + to_base64url(claims.take());
  std::string header = "vapid t=" + text + "." + to_base64url(key_.sign(text)) + ", k=" + public_key_;

  std::erase_if(cache_, [&](const auto& entry) { return is_old(entry.second); });
  if (cache_.size() < limits::cached_push_signatures) cache_[{origin, contact}] = {header, now};
  return header;
}

}  // namespace pitstone::push
