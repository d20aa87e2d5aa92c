// Writes all the games of an event's recap as one file of records.
#pragma once

#include "server/service/clubs/club_loader.hpp"
#include "server/service/rooms/throttled_code_lookup.hpp"

namespace pitstone {

class RecapDownload {
 public:
  using OnText = std::function<void(const std::variant<std::string, Refusal>&)>;

  RecapDownload(Runtime& runtime, ThrottledCodeLookup& lookup, ClubLoader& clubs)
      : runtime_(runtime), lookup_(lookup), clubs_(clubs) {}

  // It takes either of the event's codes.
  void get(const std::string& code, AddressId address, const OnText& done);

 private:
  struct Download;
  void read_more(const std::shared_ptr<Download>& download);

  Runtime& runtime_;
  ThrottledCodeLookup& lookup_;
  ClubLoader& clubs_;
  ServerRateLimit downloaded_games_{limits::downloaded_games, runtime_};
};

}  // namespace pitstone
