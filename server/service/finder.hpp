// Finds a room by the code that a visitor gave, within the budgets that slow the guessing of codes.
#pragma once

#include "server/service/rooms.hpp"

namespace pitstone {

class Finder {
 public:
  Finder(const Surroundings& world, Storage& storage, Rooms& rooms) : world_(world), storage_(storage), rooms_(rooms) {}

  // `session` is null over HTTP. However the budgets stand, a player always reaches their own table.
  void find(const TableCode& code, const std::shared_ptr<Session>& session, Rooms::OnFound done);

 private:
  void find_own_table(const TableCode& code, const Person* person, Rooms::OnFound done);

  const Surroundings& world_;
  Storage& storage_;
  Rooms& rooms_;
  Budget unknown_codes_;
};

}  // namespace pitstone
