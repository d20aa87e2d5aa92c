// Who a connection is: hello, renaming, and being forgotten.
#pragma once

#include "server/service/people_updater.hpp"
#include "server/service/signpost.hpp"
#include "server/service/tokens.hpp"

namespace pitstone {

class Reception {
 public:
  Reception(const Surroundings& world, Storage& storage, People& people, PeopleUpdater& updater, Rooms& rooms,
            Signpost& signpost, const Tokens& tokens)
      : world_(world),
        storage_(storage),
        people_(people),
        updater_(updater),
        rooms_(rooms),
        signpost_(signpost),
        tokens_(tokens) {}

  void hello(const Call& call, const request::Hello& hello);
  void rename(const Call& call, const std::string& name);
  void forget(const Call& call);

 private:
  struct Belongings;

  void greet_newcomer(const Call& call, const request::Hello& hello);
  void greet(const Call& call, const request::Hello& hello, const Credential& shown,
             const std::shared_ptr<Person>& person);
  void welcome(const Call& call, const Credential& shown, const std::shared_ptr<Person>& person);
  bool may_rename(Person& person, const std::string& name) const;
  void store_name(const Call& call, const std::shared_ptr<Person>& person, const std::string& name,
                  std::function<void(bool stored)> done);
  void store_forgetting(const Call& call, const Belongings& theirs);
  void finish_forgetting(const Call& call, const Belongings& theirs);

  const Surroundings& world_;
  Storage& storage_;
  People& people_;
  PeopleUpdater& updater_;
  Rooms& rooms_;
  Signpost& signpost_;
  const Tokens& tokens_;
};

}  // namespace pitstone
