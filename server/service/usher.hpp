// The door of every event: makes new ones, finds the one asked for, answers what needs no commit, and hands the rest to
// the steward.
#pragma once

#include "server/service/finder.hpp"
#include "server/service/steward.hpp"

namespace pitstone {

class Usher {
 public:
  Usher(const Surroundings& world, Storage& storage, EventRooms& events, Finder& finder, Steward& steward,
        Herald& herald)
      : world_(world), storage_(storage), events_(events), finder_(finder), steward_(steward), herald_(herald) {}

  void create(const Call& call, const request::CreateEvent& create);
  void ask(const Call& call, const request::AtEvent& asked);
  void leave(const Call& call, const EventCode& code);

 private:
  void store_creation(const Call& call, const EventSettings& settings, int conflicts);
  [[nodiscard]] Ruling unless_admitted(const EventRoom::Errand& errand, const EventRoom& room) const;

  const Surroundings& world_;
  Storage& storage_;
  EventRooms& events_;
  Finder& finder_;
  Steward& steward_;
  Herald& herald_;
  Budget new_events_;
};

}  // namespace pitstone
