// Handles the requests about who a connection is: `hello`, `rename` and `forget`.
#pragma once

#include "server/service/people/person_change_applier.hpp"
#include "server/service/runtime/reachable_addresses.hpp"

namespace pitstone {

class IdentityHandler {
 public:
  IdentityHandler(Runtime& runtime, PeopleCache& people, PersonChangeApplier& person_changes, TableRegistry& tables,
                  ReachableAddresses& addresses, const Tokens& tokens, ClubHistories& clubs)
      : runtime_(runtime),
        people_(people),
        person_changes_(person_changes),
        tables_(tables),
        addresses_(addresses),
        tokens_(tokens),
        clubs_(clubs) {}

  void hello(const RequestContext& context, const request::Hello& hello);
  void rename(const RequestContext& context, const request::Rename& rename);
  void forget(const RequestContext& context);

 private:
  struct StoredTraces;

  void welcome_newcomer(const RequestContext& context, const request::Hello& hello);
  void welcome_back(const RequestContext& context, const request::Hello& hello, const Credential& shown,
                    const std::shared_ptr<Person>& person);
  void send_welcome(const RequestContext& context, const Credential& shown, const std::shared_ptr<Person>& person);
  bool may_rename(Person& person, const std::string& name) const;
  void commit_name(const RequestContext& context, const std::shared_ptr<Person>& person, const std::string& name,
                   std::function<void(bool stored)> done);
  void find_visits_to_clubs(const RequestContext& context, StoredTraces traces);
  void commit_forgetting(const RequestContext& context, const StoredTraces& traces);
  void finish_forgetting(const RequestContext& context, const StoredTraces& traces);

  Runtime& runtime_;
  PeopleCache& people_;
  PersonChangeApplier& person_changes_;
  TableRegistry& tables_;
  ReachableAddresses& addresses_;
  const Tokens& tokens_;
  ClubHistories& clubs_;
};

}  // namespace pitstone
