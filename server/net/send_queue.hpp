// The bytes that wait to be sent on one WebSocket. Every byte passes through this queue in order, so no frame can land
// inside another, however little the socket takes at a time.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <list>
#include <span>
#include <string_view>

#include "server/service/sessions/client_link.hpp"

namespace pitstone::net {

class SendQueue {
 public:
  // Each of these three returns how many bytes it added. A message gets the header of a text frame, while bytes are
  // queued as they are. A message may follow a `shared_start`. That is in memory only once for all queues, so it is not
  // counted here, nor by remove().
  std::size_t add_message(Frame message, const Frame& shared_start = nullptr) {
    constexpr std::uint8_t whole_text = 0x81;
    constexpr std::uint8_t two_bytes_follow = 126;
    constexpr std::uint8_t eight_bytes_follow = 127;
    const std::uint64_t size = message->size() + (shared_start ? shared_start->size() : 0);
    Piece piece{shared_start ? shared_start : message};
    const auto put = [&](std::uint64_t byte) { piece.header[piece.header_size++] = static_cast<char>(byte); };
    put(whole_text);
    const int length_bytes = size < two_bytes_follow ? 0 : size <= UINT16_MAX ? 2 : 8;
    put(length_bytes == 0 ? size : length_bytes == 2 ? two_bytes_follow : eight_bytes_follow);
    for (int byte = length_bytes - 1; byte >= 0; --byte) put(size >> (8 * byte));
    if (!shared_start) return add(std::move(piece));
    piece.shared = true;
    add(std::move(piece));
    return add_bytes(std::move(message));
  }
  std::size_t add_bytes(Frame bytes) { return add({std::move(bytes)}); }
  std::size_t add_ping() {
    static const Frame empty_ping = std::make_shared<const std::string>("\x89\0", 2);
    return add_bytes(empty_ping);
  }

  [[nodiscard]] bool empty() const { return pieces_.empty(); }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool first_is_shared() const { return !empty() && pieces_.front().shared; }
  // The unsent bytes of the frame at the front.
  [[nodiscard]] std::size_t left_of_first() const { return empty() ? 0 : pieces_.front().size() - first_sent_; }

  // Copies as many of the next bytes as fit, and returns how many. Copying and then sending one buffer costs less than
  // asking the system to send a header and a body from two.
  [[nodiscard]] std::size_t peek(std::span<char> into) const {
    std::size_t used = 0;
    std::size_t skip = first_sent_;
    for (const Piece& piece : pieces_) {
      if (used == into.size()) break;
      for (const std::string_view bytes : {{piece.header.data(), piece.header_size}, std::string_view(*piece.body)}) {
        if (skip < bytes.size()) used += bytes.copy(into.data() + used, into.size() - used, skip);
        skip -= std::min(skip, bytes.size());
      }
    }
    return used;
  }

  // Returns how many of those bytes were counted when they were added.
  std::size_t remove(std::size_t sent) {
    size_ -= sent;
    std::size_t counted = 0;
    while (!empty()) {
      const std::size_t from_first = std::min(sent, left_of_first());
      if (!pieces_.front().shared) counted += from_first;
      sent -= from_first;
      first_sent_ += from_first;
      if (left_of_first() > 0) break;
      pieces_.pop_front();
      first_sent_ = 0;
    }
    return counted;
  }

 private:
  struct Piece {
    Frame body;
    std::array<char, 10> header{};
    std::uint8_t header_size = 0;
    bool shared = false;

    [[nodiscard]] std::size_t size() const { return header_size + body->size(); }
  };

  std::size_t add(Piece piece) {
    size_ += piece.size();
    return pieces_.emplace_back(std::move(piece)).size();
  }

  std::list<Piece> pieces_;
  std::size_t size_ = 0;
  std::size_t first_sent_ = 0;  // How much of the first piece has been sent.
};

}  // namespace pitstone::net
