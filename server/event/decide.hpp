// An event's judgement. Each function adds to the draft, or refuses and leaves the draft as it was.
#pragma once

#include "protocol/events/messages.hpp"
#include "protocol/events/requests.hpp"
#include "server/event/draft.hpp"
#include "server/event/refusals.hpp"
#include "server/event/tables.hpp"

namespace pitstone {

// Secrets come hashed.
struct Asker {
  PlayerId player;
  std::string name;
  std::string shown_secret;  // The host's secret, or a guest's pass.
  std::string fresh_secret;  // In case the action issues one.
  bool as_person = false;    // They showed no secret, and their device may open the desks that they have kept.
};

bool is_host(const Event& event, const Asker& asker);
Ruling unless_host(const Event& event, const request::HostAction& action, const Asker& asker);

// Whether it can be answered from the event as it is, with no turn.
bool only_reads(const Event& event, const request::EventCommand& command, const PlayerId& player);

Ruling decide_joining(Draft& draft, const request::JoinEvent& join, const Asker& asker);
Ruling decide_for_guest(Draft& draft, const request::GuestAction& action, const Asker& asker);
Ruling decide_for_host(Draft& draft, const request::HostAction& action, const Asker& asker, const News& news);

// Which of a guest list's names the event does not have yet.
std::vector<message::ListedName> sort_out_names(const Event& event, const std::vector<std::string>& names);

}  // namespace pitstone
