#include "server/service/sessions/request_context.hpp"

namespace pitstone {

void RequestContext::answer_encoded(std::string encoded, const Frame& shared_start) const {
  session->answer(std::move(encoded), id, shared_start);
  session->serving_request = false;
  if (!session->queue.empty()) session->runtime.ready_sessions.push_back(session);
  if (on_answered) on_answered();
}

void RequestContext::answer(const Refusal& refusal) const {
  session->runtime.metrics.count_refusal(refusal.code);
  answer_encoded(encode(refusal));
}

void RequestContext::commit_contact_change(ContactChange change, std::function<void()> stored,
                                           const PlayerId* to) const {
  if (!is_signed_in()) return answer(hello_first());
  Change whole{.keys = KeyChange{person->id(), session->device}, .contact_change = std::move(change)};
  if (to != nullptr) whole.contact = Contact{person->id(), *to};
  person->store_with(whole);
  session->runtime.commit_batcher.add(
      std::move(whole), [context = *this, stored = std::move(stored)](std::optional<CommitStatus> status) {
        status == CommitStatus::stored ? stored() : context.answer(refusal_for(status));
      });
}

Refusal hello_first() { return {ErrorCode::hello_first, "Send \"hello\" first."}; }

Refusal not_subscribed() { return {ErrorCode::not_allowed, "Join or watch the table first.", "not_subscribed"}; }

Refusal limited_device() {
  return {ErrorCode::not_allowed,
          "This browser was recognised only by its cookie, over plain HTTP. Use a recovery key or a link from another "
          "device first.",
          "limited"};
}

Refusal not_for_tablets() {
  return {ErrorCode::not_allowed, "A shared tablet can only play the games that are called to its table.", "tablet"};
}

Refusal slow_down(const char* reason) {
  return {ErrorCode::rate_limited, "That is a lot at once. Try again in a moment.", reason};
}

Refusal refusal_for(std::optional<CommitStatus> status) {
  if (status == CommitStatus::blocked) {
    return {ErrorCode::not_allowed, "That player is not taking invitations or messages from you.", "blocked"};
  }
  if (status != CommitStatus::too_many_tables) return store_unavailable();
  return {ErrorCode::too_many, "You have too many unfinished games. Finish or call off some first.", "tables"};
}

}  // namespace pitstone
