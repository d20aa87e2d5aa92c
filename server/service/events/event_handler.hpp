// The first step of a guest's or a host's request to an event or a club: finds it, and checks the host's secret and the
// rate limits. A request that only reads is answered at once, and any other is queued with EventCommitter.
#pragma once

#include "server/service/clubs/club_loader.hpp"
#include "server/service/events/event_committer.hpp"
#include "server/service/events/event_creator.hpp"
#include "server/service/events/event_pictures.hpp"
#include "server/service/rooms/throttled_code_lookup.hpp"

namespace pitstone {

class EventHandler {
 public:
  EventHandler(Runtime& runtime, ThrottledCodeLookup& lookup, EventCommitter& committer, EventPublisher& publisher,
               EventPictures& pictures, EventCreator& creator, ClubLoader& club_loader, ClubHandler& club_handler)
      : runtime_(runtime),
        lookup_(lookup),
        committer_(committer),
        publisher_(publisher),
        pictures_(pictures),
        creator_(creator),
        club_loader_(club_loader),
        club_handler_(club_handler) {}

  void handle(const RequestContext& context, const request::AtEvent& asked);
  // The event's own code ends the following, and its read-only code ends a visit.
  static void leave(const RequestContext& context, const std::string& code);

 private:
  void handle_at(const QueuedEventCommand& command, const EventRoomPtr& room);
  [[nodiscard]] std::optional<Refusal> check_allowed(const QueuedEventCommand& command, const EventRoom& room) const;
  [[nodiscard]] bool must_reload_first(const QueuedEventCommand& command, const EventRoom& room) const;

  Runtime& runtime_;
  ThrottledCodeLookup& lookup_;
  EventCommitter& committer_;
  EventPublisher& publisher_;
  EventPictures& pictures_;
  EventCreator& creator_;
  ClubLoader& club_loader_;
  ClubHandler& club_handler_;
};

}  // namespace pitstone
