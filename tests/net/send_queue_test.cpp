// WebSocket frames arrive whole, even when a socket takes only a few bytes at a time.
#include "server/net/send_queue.hpp"

#include <gtest/gtest.h>

#include <random>

namespace pitstone::testing {
namespace {

Frame filled(std::size_t size, char filling) { return std::make_shared<const std::string>(size, filling); }

std::string take_from(net::SendQueue& queue, std::size_t most) {
  std::string taken(most, ' ');
  taken.resize(queue.peek(taken));
  queue.remove(taken.size());
  return taken;
}

TEST(SendQueue, GivesEachLengthItsShortestHeader) {
  using namespace std::string_literals;
  const std::vector<std::pair<std::size_t, std::string>> headers{{0, "\x81\0"s},
                                                                 {125, "\x81\x7d"},
                                                                 {126, "\x81\x7e\0\x7e"s},
                                                                 {65'535, "\x81\x7e\xff\xff"},
                                                                 {65'536, "\x81\x7f\0\0\0\0\0\x01\0\0"s}};
  for (const auto& [size, header] : headers) {
    net::SendQueue queue;
    EXPECT_EQ(queue.add_message(filled(size, 'x')), header.size() + size);
    EXPECT_EQ(take_from(queue, size + 100), header + std::string(size, 'x'));
    EXPECT_TRUE(queue.empty());
  }
}

TEST(SendQueue, SendsASharedStartAndItsRestAsOneFrameAndCountsOnlyTheRest) {
  net::SendQueue queue;
  EXPECT_EQ(queue.add_message(filled(3, 'b'), filled(100, 'a')), 3U);
  std::string sent(200, ' ');
  sent.resize(queue.peek(sent));
  EXPECT_EQ(sent, "\x81\x67" + std::string(100, 'a') + "bbb");
  EXPECT_EQ(queue.remove(50), 0U);
  EXPECT_EQ(queue.remove(53), 1U);
  EXPECT_EQ(queue.remove(2), 2U);
  EXPECT_TRUE(queue.empty());
}

TEST(SendQueue, KeepsFramesWholeAndInOrderWhereverAWriteStops) {
  std::mt19937 chance(7);
  net::SendQueue queue;
  std::string expected;
  std::string written;
  for (int step = 0; step < 5000; ++step) {
    const Frame body = filled(1 + chance() % 20, static_cast<char>('a' + step % 26));
    if (chance() % 4 == 0) {
      queue.add_bytes(body);
    } else {
      queue.add_message(body);
      expected += {'\x81', static_cast<char>(body->size())};
    }
    expected += *body;
    written += take_from(queue, chance() % 26);
    ASSERT_EQ(queue.size(), expected.size() - written.size());
  }
  while (!queue.empty()) written += take_from(queue, 1);
  EXPECT_EQ(written, expected);
}

}  // namespace
}  // namespace pitstone::testing
