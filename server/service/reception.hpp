// Who a connection is: hello, renaming, being forgotten, and leaving.
#pragma once

#include "server/service/rooms.hpp"
#include "server/service/signpost.hpp"

namespace pitstone {

class Reception {
 public:
  Reception(const Surroundings& world, Storage& storage, People& people, Rooms& rooms, EventRooms& events,
            Signpost& signpost, std::string token_key)
      : world_(world),
        storage_(storage),
        people_(people),
        rooms_(rooms),
        events_(events),
        signpost_(signpost),
        token_key_(std::move(token_key)) {}

  void hello(const Call& call, const request::Hello& hello);
  void rename(const Call& call, const std::string& name);
  void forget(const Call& call);
  // Parts a session from its person, its tables and its events.
  void see_out(Session& session);

  // Takes on a name that is already stored, and tells the person's connections but `except`.
  void set_name(Person& person, const std::string& name, const Session* except);
  // The same for having been forgotten.
  void set_forgotten(const PlayerId& player, const Session* except);

 private:
  void greet_newcomer(const Call& call, const request::Hello& hello);
  void greet(const Call& call, const request::Hello& hello, const std::shared_ptr<Person>& person);
  void welcome(const Call& call, const std::string& token, const std::shared_ptr<Person>& person);
  bool may_rename(Person& person, const std::string& name) const;
  void store_row(const Person& person, PersonRow row, std::function<void(bool stored)> done);
  void store_name(const Call& call, const std::shared_ptr<Person>& person, const std::string& name,
                  std::function<void(bool stored)> done);

  const Surroundings& world_;
  Storage& storage_;
  People& people_;
  Rooms& rooms_;
  EventRooms& events_;
  Signpost& signpost_;
  std::string token_key_;
};

}  // namespace pitstone
