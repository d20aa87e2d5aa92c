// Writes a table's record, and reads one that a visitor sends in parts. Nothing of it is stored.
#pragma once

#include <unordered_map>

#include "server/service/rooms.hpp"

namespace pitstone {

class Scribe {
 public:
  Scribe(const Surroundings& world, Rooms& rooms) : world_(world), rooms_(rooms) {}

  void write(const Call& call, const TableCode& code) const;
  void read(const Call& call, const request::ReadRecord& part);
  // Drops the texts that were never finished.
  void tick();

 private:
  struct Upload {
    std::string text;
    int parts = 0;
    Millis began{};
  };

  bool within_budget(Session& session, const request::ReadRecord& part);

  const Surroundings& world_;
  Rooms& rooms_;
  std::unordered_map<std::shared_ptr<Session>, Upload> uploads_;
  SharedBudget text_{limits::record_text, world_};
};

}  // namespace pitstone
