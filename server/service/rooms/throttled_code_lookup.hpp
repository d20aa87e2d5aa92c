// Finds a table or an event by the code that a visitor gave, and slows down anyone who guesses codes.
//
// Unknown codes count against rate limits. Once a limit is reached, a right guess must get the same refusal as a wrong
// one, or the limit would slow nothing. There are exceptions, so that guessers cannot lock honest people out. A player
// always reaches their own table, and a link with its key always works. A game in progress or an open table is refused
// only to a connection that has itself been guessing.
#pragma once

#include "server/service/runtime/server_rate_limit.hpp"
#include "server/service/tables/table_registry.hpp"

namespace pitstone {

class ThrottledCodeLookup {
 public:
  ThrottledCodeLookup(Runtime& runtime, TableRegistry& tables, EventRegistry& events, const Tokens& tokens)
      : runtime_(runtime), tables_(tables), events_(events), tokens_(tokens) {}

  void find_table(const TableCode& code, const std::shared_ptr<Session>& session, const TableRegistry::OnFound& done);
  // HTTP has a rate limit of its own, so that a crawler cannot hold up invitations.
  void find_table_over_http(const TableCode& code, AddressId address, const TableRegistry::OnFound& done);
  // Follows the table's rematches, and gives the last of them that still exists.
  void find_latest_rematch(const TableRoomPtr& room, int most_steps, const TableRegistry::OnFound& done);
  // These two take either of an event's codes.
  void find_event_over_http(const std::string& code, AddressId address, const EventRegistry::OnFound& done);
  // This leaves the event out of memory, where its waits would start to run. `done` gets nothing if it is not found.
  void find_outline_over_http(const std::string& either_code, AddressId address,
                              const std::function<void(const std::optional<EventOutline>&)>& done);
  // A read-only code cannot be guessed, so it always works.
  // Over the limits, an event is still found by its own guests and hosts. Others find it only while someone follows it.
  void find_event(const RequestContext& context, const request::AtEvent& asked, const EventRegistry::OnFound& done);

 private:
  bool has_been_guessing(Session& session) const;
  bool is_within_limits(Session& session);
  void count_unknown_code(Session& session);
  void find_table_over_limits(const TableCode& code, const std::shared_ptr<Session>& session,
                              const TableRegistry::OnFound& done);

  Runtime& runtime_;
  TableRegistry& tables_;
  EventRegistry& events_;
  const Tokens& tokens_;
  ServerRateLimit unknown_codes_{limits::unknown_codes, runtime_};
  ServerRateLimit unknown_codes_over_http_{limits::unknown_codes, runtime_};
};

}  // namespace pitstone
