// The door of every event: makes new ones, finds the one asked for, answers what needs no commit, and hands the rest to
// the steward.
#pragma once

#include "server/service/finder.hpp"
#include "server/service/steward.hpp"

namespace pitstone {

class Usher {
 public:
  Usher(const Surroundings& world, Storage& storage, EventRooms& events, Finder& finder, Steward& steward,
        Herald& herald, const Tokens& tokens)
      : world_(world),
        storage_(storage),
        events_(events),
        finder_(finder),
        steward_(steward),
        herald_(herald),
        tokens_(tokens) {}

  void create(const Call& call, const request::CreateEvent& create);
  void ask(const Call& call, const request::AtEvent& asked);
  void leave(const Call& call, const EventCode& code);

 private:
  void check_key(const Call& call, const request::CreateEvent& create);
  void create_within_budget(const Call& call, const request::CreateEvent& create);
  void store_creation(const Call& call, const request::CreateEvent& create, int conflicts);
  [[nodiscard]] bool needs_rereading(const EventRoom::Errand& errand, const EventRoom& room) const;
  [[nodiscard]] MaybeRefusal unless_admitted(const EventRoom::Errand& errand, const EventRoom& room) const;

  const Surroundings& world_;
  Storage& storage_;
  EventRooms& events_;
  Finder& finder_;
  Steward& steward_;
  Herald& herald_;
  const Tokens& tokens_;
  SharedBudget new_events_{limits::new_events, world_};
  SharedBudget wrong_keys_{limits::wrong_event_keys, world_};
};

}  // namespace pitstone
