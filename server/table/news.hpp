// Works out what a change to a table means for the person in each seat, for the notification that they may be sent.
#pragma once

#include "protocol/notifications/messages.hpp"
#include "server/table/table.hpp"

namespace pitstone {

// Gives at most one piece of news for each seat, and none for an extra turn. News for a free seat is for the person who
// is invited to it. `before` is null for a new table.
PerSeat<std::optional<NewsKind>> news_of(const Table* before, const Table& after);

}  // namespace pitstone
