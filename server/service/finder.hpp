// Finds a room by the code that a visitor gave, within the budgets that slow the guessing of codes.
//
// Once a budget is spent, a right guess must look like a wrong one, or it would slow nothing. But a player always
// reaches their own table, a link with its key always works, and only a connection's own guesses can keep it from a
// game in progress or an open table.
#pragma once

#include "server/service/rooms.hpp"

namespace pitstone {

class Finder {
 public:
  Finder(const Surroundings& world, Storage& storage, Rooms& rooms, EventRooms& events, const Tokens& tokens)
      : world_(world), storage_(storage), rooms_(rooms), events_(events), tokens_(tokens) {}

  void find(const TableCode& code, const std::shared_ptr<Session>& session, const Rooms::OnFound& done);
  // Past the budgets, an event is found by its own guests and hosts, and by others only while someone follows it.
  void find_event(const Call& call, const request::AtEvent& asked, const EventRooms::OnFound& done);
  // With a budget of its own, so that a crawler cannot hold up invitations.
  void find_over_http(const TableCode& code, AddressId address, const Rooms::OnFound& done);

 private:
  bool within_budget(Session& session);
  void note_miss(Session& session);
  void find_past_budget(const TableCode& code, const std::shared_ptr<Session>& session, const Rooms::OnFound& done);

  const Surroundings& world_;
  Storage& storage_;
  Rooms& rooms_;
  EventRooms& events_;
  const Tokens& tokens_;
  SharedBudget unknown_codes_{limits::unknown_codes, world_};
  SharedBudget unknown_codes_over_http_{limits::unknown_codes, world_};
};

}  // namespace pitstone
