// Takes the pictures that a host gives an event, and serves them. What is stored is always our own encoding of the
// pixels.
#pragma once

#include "server/service/rooms/throttled_code_lookup.hpp"

namespace pitstone {

class EventPictures {
 public:
  EventPictures(Runtime& runtime, ThrottledCodeLookup& lookup) : runtime_(runtime), lookup_(lookup) {}

  // The command is a host's `set_picture`. This refuses it, or calls `then` with a copy that is ready to be stored.
  void check(const QueuedEventCommand& command, const std::function<void(QueuedEventCommand)>& then);
  void serve(const WatchCode& code, const std::string& digest, AddressId address,
             const std::function<void(const std::variant<Frame, ErrorCode>&)>& done);

 private:
  void encode_again(QueuedEventCommand command, std::string png, std::size_t free_bytes,
                    const std::function<void(QueuedEventCommand)>& then);

  Runtime& runtime_;
  ThrottledCodeLookup& lookup_;
  ServerRateLimit uploads_{limits::uploaded_pictures, runtime_};
};

}  // namespace pitstone
