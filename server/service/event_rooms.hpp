// The events in memory. Loads them on demand, and lets idle ones go.
#pragma once

#include <map>
#include <variant>

#include "server/service/event_room.hpp"
#include "server/service/shared_reads.hpp"
#include "server/service/storage.hpp"

namespace pitstone {

Refusal no_such_event();

class EventRooms {
 public:
  using Found = std::variant<EventRoomPtr, Refusal>;
  using OnFound = std::function<void(const Found&)>;

  EventRooms(const Surroundings& world, Storage& storage)
      : world_(world), storage_(storage), next_sweep_(world.clock.steady() + limits::sweep_interval) {}
  EventRooms(const EventRooms&) = delete;
  EventRooms& operator=(const EventRooms&) = delete;
  ~EventRooms();

  // Null if not in memory.
  [[nodiscard]] EventRoomPtr loaded(const EventCode& code) const;
  [[nodiscard]] std::vector<EventRoomPtr> all() const;
  void load(const EventCode& code, OnFound done);
  // Reads it from the store even if it is in memory.
  void read(const EventCode& code, OnFound done);

  // For an event that has just been stored, and one that has just been erased.
  EventRoomPtr install(Event event);
  void drop(const EventCode& code, const Session* except = nullptr);

  // For what another node has stored, by the details of its notice.
  void follow(EventRoom& room, std::string_view details);

  void unfollow_all(Session& session);

  void tick();

 private:
  struct Loaded;

  static Loaded read_from(Store& store, const EventCode& code);
  Found accept(const EventCode& code, Loaded read);
  void sweep();

  const Surroundings& world_;
  Storage& storage_;
  std::map<EventCode, EventRoomPtr> rooms_;
  SharedReads<Found> loading_;
  Millis next_sweep_;
};

}  // namespace pitstone
