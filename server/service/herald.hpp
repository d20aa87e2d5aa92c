// Says what has been stored of an event: to whoever asked, to its audience, and to its tables.
#pragma once

#include "server/service/event_rooms.hpp"
#include "server/service/referee.hpp"
#include "server/service/signpost.hpp"

namespace pitstone {

class Herald {
 public:
  // What came of an errand and cannot be read from the event afterwards.
  struct Outcome {
    std::string secret;
    std::optional<std::vector<message::ListedName>> names;
  };

  Herald(const Surroundings& world, Storage& storage, Rooms& rooms, Referee& referee, Signpost& signpost)
      : world_(world), storage_(storage), rooms_(rooms), referee_(referee), signpost_(signpost) {}

  // Answers an errand that was not refused, and has its connection follow the event.
  void answer(const EventRoom::Errand& errand, const EventRoomPtr& room, const Outcome& outcome);
  void show(const Call& call, const EventRoomPtr& room, EventRoom::View view, const std::string& host_secret = {});

  // Tells whoever is due to hear. Cheap when nobody is.
  void tell(const EventRoomPtr& room);

 private:
  void answer_host(const Call& call, const request::HostAction& action, const EventRoomPtr& room,
                   const Outcome& outcome);
  void tell_tables(EventRoom& room);
  EventRoom::Scene scene();

  const Surroundings& world_;
  Storage& storage_;
  Rooms& rooms_;
  Referee& referee_;
  Signpost& signpost_;
};

}  // namespace pitstone
