// An event's judgement. Each function adds to the draft, or refuses and leaves the draft as it was.
#pragma once

#include "protocol/events/messages.hpp"
#include "protocol/events/requests.hpp"
#include "server/event/editor.hpp"
#include "server/event/refusals.hpp"
#include "server/event/table_sync.hpp"

namespace pitstone {

// Secrets come hashed.
struct Requester {
  PlayerId player;
  std::string name;
  std::string shown_secret;  // The host's secret, or a guest's pass.
  std::string fresh_secret;  // In case the action issues one.
  bool as_person = false;    // They showed no secret, and their device may open the desks that they have kept.
};

bool is_host(const Event& event, const Requester& requester);
MaybeRefusal check_host(const Event& event, const request::HostAction& action, const Requester& requester);

// Whether it can be answered from the event as it is, with no turn.
bool is_read_only(const Event& event, const request::EventCommand& command, const PlayerId& player);

MaybeRefusal decide_joining(EventEditor& editor, const request::JoinEvent& join, const Requester& requester);
MaybeRefusal decide_for_guest(EventEditor& editor, const request::GuestAction& action, const Requester& requester);
MaybeRefusal decide_for_host(EventEditor& editor, const request::HostAction& action, const Requester& requester,
                             const ProgressByTable& progress);

// Which of a guest list's names the event does not have yet.
std::vector<message::ListedName> match_guest_list(const Event& event, const std::vector<std::string>& names);

}  // namespace pitstone
