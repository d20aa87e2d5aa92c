// Implements push.hpp with Web Push, as RFC 8030 says. Encrypting, signing and sending all happen on another thread.
#include "server/push/push.hpp"
#include "server/push/web_push/encryption.hpp"
#include "server/push/web_push/https_poster.hpp"
#include "server/push/web_push/vapid.hpp"
#include "server/service/runtime/crypto.hpp"

namespace pitstone::push {
namespace {

std::optional<P256Key> browser_key_of(const PushSubscription& subscription) {
  return P256Key::from_public(from_base64url(subscription.public_key).value_or(""));
}

class WebPushSender final : public PushSender {
 public:
  WebPushSender(PushServices services, std::string contact, WorkerThread::PostBack post_back)
      : services_(std::move(services)), contact_(std::move(contact)), post_back_(std::move(post_back)) {}

  void set_secret(std::string_view secret) override { signer_.emplace(secret); }
  [[nodiscard]] const std::string& public_key() const override { return signer_->public_key(); }

  [[nodiscard]] std::optional<std::string> fault_in(const PushSubscription& subscription) const override {
    if (services_.service_of(subscription.endpoint) == nullptr)
      return "The endpoint is not at a browser's push service.";
    if (!browser_key_of(subscription)) return "p256dh is not a public key on P-256, in base64url.";
    if (from_base64url(subscription.secret).value_or("").size() != secret_bytes)
      return "auth is not 16 bytes, in base64url.";
    return std::nullopt;
  }

  void send(Push push, std::function<void(const PushAnswer&)> done) override {
    auto answer_on_loop = [this, done = std::move(done)](const PushAnswer& answer) mutable {
      // The callback holds objects of the service, so it must also be destroyed on the service's thread.
      post_back_([done = std::move(done), answer] { done(answer); });
    };
    // The endpoint was checked before it was stored, but perhaps against an earlier release's list.
    const PushService* service = services_.service_of(push.to.endpoint);
    if (service == nullptr) return answer_on_loop({.status = gone});
    try {
      // Most servers never send a push, and they are spared the thread.
      if (!poster_) poster_.emplace(services_.trusted_certificates);
    } catch (const std::exception& error) {
      return answer_on_loop({.problem = error.what()});
    }
    poster_->post({service->host, [this, service, push = std::move(push)] { return request_for(push, *service); },
                   std::move(answer_on_loop)});
  }

 private:
  static constexpr int gone = 410;

  HttpsRequest request_for(const Push& push, const PushService& service) {
    using namespace std::chrono;
    const auto now = duration_cast<Millis>(system_clock::now().time_since_epoch());
    const std::string& contact = contact_.empty() ? push.to.site : contact_;
    HttpsRequest request{
        .url = push.to.endpoint,
        .headers = {"Authorization: " + signer_->authorization(origin_of(push.to.endpoint), contact, now),
                    "Content-Type: application/octet-stream", "Content-Encoding: aes128gcm",
                    "TTL: " + std::to_string(ceil<seconds>(push.lifetime).count()),
                    // At any lower urgency, a sleeping phone may not be woken for a long time.
                    "Urgency: high"},
        .body = encrypt_for(browser_key_of(push.to).value(), from_base64url(push.to.secret).value(), push.text)};
    if (service.takes_topics) request.headers.push_back("Topic: " + push.topic);
    return request;
  }

  PushServices services_;
  std::string contact_;
  WorkerThread::PostBack post_back_;
  std::optional<VapidSigner> signer_;
  std::optional<HttpsPoster> poster_;  // It comes last, so that its thread has ended before the rest is destroyed.
};

}  // namespace
}  // namespace pitstone::push

namespace pitstone {

std::unique_ptr<PushSender> make_push_sender(PushServices services, std::string contact,
                                             WorkerThread::PostBack post_back) {
  return std::make_unique<push::WebPushSender>(std::move(services), std::move(contact), std::move(post_back));
}

}  // namespace pitstone
