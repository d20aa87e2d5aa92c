// One client's connection, as far as the service needs it. server/net/ implements it with a WebSocket.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

namespace pitstone {

// An encoded message. It is shared, so that it is encoded once for everyone who is sent it.
using Frame = std::shared_ptr<const std::string>;

inline Frame to_frame(std::string encoded) { return std::make_shared<const std::string>(std::move(encoded)); }

// Stands for the network address that a visitor comes from. Everyone at a venue may have the same one.
using AddressId = std::uint64_t;
// The address of a visitor behind a proxy that does not name them. Only the limits for everyone together apply to it.
inline constexpr AddressId unknown_address = 0;

// None of these functions may call back into the service before it returns.
class ClientLink {
 public:
  virtual ~ClientLink() = default;
  virtual void send(Frame frame) = 0;
  // Sends to one of a large audience. This client's frames stay in order, but other clients may be served first.
  virtual void send_paced(Frame frame) { send(std::move(frame)); }
  // Sends one message whose long first part many clients share.
  virtual void send_in_two_parts(const Frame& shared_start, const Frame& rest) {
    send(to_frame(*shared_start + *rest));
  }
  // Whether earlier frames are waiting for the network to take them.
  [[nodiscard]] virtual bool is_backed_up() const { return false; }
  // Lets this client send messages that are long enough for a picture.
  virtual void allow_pictures() {}
  virtual void close_for_flooding() = 0;
  [[nodiscard]] virtual AddressId address() const { return unknown_address; }
};

}  // namespace pitstone
