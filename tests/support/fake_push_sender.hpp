// Stands in for the browsers' push services. It records each push, and answers as the test says.
#pragma once

#include <nlohmann/json.hpp>

#include <deque>

#include "server/service/notify/push_sender.hpp"
#include "server/service/runtime/environment.hpp"

namespace pitstone::testing {

// What all the nodes share.
struct FakePushService {
  struct Received {
    std::string endpoint;
    nlohmann::json news;
    Millis lifetime{};
    Millis at{};
    bool accepted{};
  };

  const Clock& clock;
  std::vector<Received> received;
  std::deque<PushAnswer> next_answers;  // After these, each answer is 201.
};

class FakePushSender final : public PushSender {
 public:
  // Answers are reported through `worker`, as the real sender's come back from its thread.
  FakePushSender(FakePushService& service, Worker& worker) : service_(service), worker_(worker) {}

  void set_secret(std::string_view secret) override { key_ = secret; }
  [[nodiscard]] const std::string& public_key() const override { return key_; }
  [[nodiscard]] std::optional<std::string> fault_in(const PushSubscription& subscription) const override {
    return subscription.endpoint.starts_with("fake:") ? std::nullopt : std::optional("That is no push service.");
  }

  void send(Push push, std::function<void(const PushAnswer&)> done) override {
    PushAnswer answer{201};
    if (!service_.next_answers.empty()) {
      answer = service_.next_answers.front();
      service_.next_answers.pop_front();
    }
    service_.received.push_back({push.to.endpoint, nlohmann::json::parse(push.text), push.lifetime,
                                 service_.clock.steady(), answer.status == 201});
    worker_.post([] {}, [done = std::move(done), answer] { done(answer); });
  }

 private:
  FakePushService& service_;
  Worker& worker_;
  std::string key_;
};

}  // namespace pitstone::testing
