// A request that is being served: who sent it, and how to answer. Handlers copy it into their callbacks, and exactly
// one copy must answer, because the connection's next request waits until then.
#pragma once

#include "server/service/sessions/session.hpp"

namespace pitstone {

struct RequestContext {
  std::shared_ptr<Session> session;
  std::shared_ptr<Person> person;  // It is null only for `hello`.
  std::optional<RequestId> id;
  Millis began{};
  std::function<void()> on_answered;

  // While a request waits, its device may be signed out, or its person forgotten or merged into another.
  [[nodiscard]] bool is_signed_in() const { return person && session->person == person && person->may_act(); }
  // The client may also have hung up.
  [[nodiscard]] bool is_still_here() const { return session->link != nullptr && is_signed_in(); }

  // With `shared_start`, the message is that and then `encoded`.
  void answer_encoded(std::string encoded, const Frame& shared_start = nullptr) const;
  void answer(const Refusal& refusal) const;

  template <class Message>
  void answer(const Message& message) const {
    answer_encoded(encode(message));
  }

  // Runs `job(store)` on the store's thread, and passes its result to `then`. If it fails, the request is refused.
  template <class Job, class Then>
  void read_store(Job job, Then then) const {
    session->runtime.store_queue.run(std::move(job), [context = *this, then = std::move(then)](auto result) {
      if (!result) return context.answer(store_unavailable());
      then(std::move(*result));
    });
  }

  // Stores the change and calls `stored`, or else refuses the request. It is refused if this device has been signed out
  // meanwhile, or if the person `to` has blocked this one.
  void commit_contact_change(ContactChange change, std::function<void()> stored, const PlayerId* to = nullptr) const;
};

// These are refusals that several handlers give.
Refusal hello_first();
Refusal not_subscribed();
Refusal limited_device();
Refusal not_for_tablets();
Refusal slow_down(const char* reason);
// The answer to a request whose commit was not stored.
Refusal refusal_for(std::optional<CommitStatus> status);

}  // namespace pitstone
