// Keeps a summary of each evening of the clubs that are in use, and the histories that are made from them. Each request
// asks the store which evenings have changed and reads only those, so no change has to be announced here. The one
// exception is an erased name, which changes no journal.
#pragma once

#include "server/club/history.hpp"
#include "server/service/events/event_registry.hpp"

namespace pitstone {

using ClubHistoryPtr = std::shared_ptr<const ClubHistory>;

class ClubHistories {
 public:
  // It is given null if the store has failed.
  using OnHistory = std::function<void(const ClubHistoryPtr&)>;

  ClubHistories(Runtime& runtime, EventRegistry& events) : runtime_(runtime), events_(events) {}

  // The history shows all that was stored before this call. It leaves out the evening `except`, unless that is empty.
  // Requests that come while one is being served share the next reading.
  void get(const EventCode& code, const EventCode& except, OnHistory done);

  // Call this when names have been erased. It drops those evenings, and all that was made from them.
  void drop_evenings(const std::function<bool(const Evening&)>& is_outdated);
  void evict_idle_clubs();

 private:
  struct Wanted {
    EventCode except;
    OnHistory done;
  };
  struct Summary {
    std::int64_t seq{};
    EveningPtr evening;  // It is null if the journal is damaged.
  };
  struct Club {
    EventCode code;
    std::map<EventCode, Summary> evenings;
    std::map<EventCode, ClubHistoryPtr> histories;  // By the evening that each leaves out.
    std::vector<Wanted> waiting;
    std::vector<Wanted> being_served;
    std::vector<EveningVersion> unread;
    bool busy = false;
    bool outdated = false;  // An evening has been dropped since this reading began.
    Millis used_at{};
  };

  // These are the steps of a reading, in order. A club stays in `clubs_` while it is busy.
  void list_evenings(Club& club);
  void read_next_evening(Club& club);
  void read_more_of(Club& club, const std::shared_ptr<Event>& event);
  void serve_next(Club& club);
  void fail(Club& club);

  Runtime& runtime_;
  EventRegistry& events_;
  std::map<EventCode, Club> clubs_;
};

}  // namespace pitstone
