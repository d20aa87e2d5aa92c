// Handles what a person may ask about those whom they have played: their record against each, blocking one, and whether
// one may be invited to a new table.
#pragma once

#include "server/service/people/people_cache.hpp"
#include "server/service/sessions/request_context.hpp"

namespace pitstone {

struct Invitee {
  std::shared_ptr<Person> person;
  std::optional<TableCode> open_invitation;  // The table to which the requester has invited them already.
};

class OpponentHandler {
 public:
  OpponentHandler(Runtime& runtime, PeopleCache& people) : runtime_(runtime), people_(people) {}

  void list(const RequestContext& context);
  void block(const RequestContext& context, const request::Block& block);
  // Refuses the request unless the invitee is an earlier opponent. Otherwise it calls `then`.
  void find_invitee(const RequestContext& context, const PlayerId& invitee,
                    const std::function<void(const Invitee&)>& then);

 private:
  using Opponents = std::vector<message::PastOpponent>;

  void read_opponents(const RequestContext& context, const std::function<void(const Opponents&)>& then);
  void require_opponent(const RequestContext& context, const PlayerId& player, const std::function<void()>& then);

  Runtime& runtime_;
  PeopleCache& people_;
};

}  // namespace pitstone
