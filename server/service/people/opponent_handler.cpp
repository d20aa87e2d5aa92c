#include "server/service/people/opponent_handler.hpp"

#include <algorithm>

namespace pitstone {
namespace {

Refusal not_an_opponent() {
  return {ErrorCode::not_allowed, "That is nobody whom you have played, or they have left for good.",
          "not_an_opponent"};
}

std::optional<TableCode> open_invitation(const std::vector<message::TableItem>& tables, const PlayerId& invitee) {
  const auto found = std::ranges::find_if(tables, [&](const message::TableItem& item) {
    return item.status == Status::waiting && item.invitation && item.invitation->invited.player == invitee;
  });
  return found == tables.end() ? std::nullopt : std::optional(found->table);
}

}  // namespace

void OpponentHandler::read_opponents(const RequestContext& context, const std::function<void(const Opponents&)>& then) {
  if (!context.person->may_be_stored) return then({});
  if (!context.person->history_reads.take(limits::history_reads, runtime_)) return context.answer(slow_down("lookups"));
  context.read_store([player = context.person->id()](Store& store) { return store.opponents_of(player); }, then);
}

void OpponentHandler::require_opponent(const RequestContext& context, const PlayerId& player,
                                       const std::function<void()>& then) {
  read_opponents(context, [context, player, then](const Opponents& opponents) {
    const auto is_wanted = [&](const message::PastOpponent& each) { return each.player.player == player; };
    std::ranges::any_of(opponents, is_wanted) ? then() : context.answer(not_an_opponent());
  });
}

void OpponentHandler::list(const RequestContext& context) {
  read_opponents(context, [context](const Opponents& opponents) { context.answer(message::Opponents{opponents}); });
}

void OpponentHandler::block(const RequestContext& context, const request::Block& block) {
  require_opponent(context, block.player, [this, context, block] {
    if (!context.person->key_changes.take(limits::key_changes, runtime_)) return context.answer(slow_down("changes"));
    context.commit_contact_change(contact_change::SetBlock{context.person->id(), block.player, block.blocked},
                                  [context] { context.answer(message::TypeOnly::ok); });
  });
}

void OpponentHandler::find_invitee(const RequestContext& context, const PlayerId& invitee,
                                   const std::function<void(const Invitee&)>& then) {
  require_opponent(context, invitee, [this, context, invitee, then] {
    context.read_store(
        [player = context.person->id(), invitee](Store& store) {
          return std::pair(store.find_person(invitee), open_invitation(store.tables_of(player), invitee));
        },
        [this, context, then](const std::pair<std::optional<PersonRow>, std::optional<TableCode>>& read) {
          if (!read.first) return context.answer(not_an_opponent());
          then({people_.find_or_add(*read.first, true), read.second});
        });
  });
}

}  // namespace pitstone
