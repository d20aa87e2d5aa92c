// Copies of a list that share their storage behave as separate vectors would.
#include "server/table/shared_list.hpp"

#include <gtest/gtest.h>

#include <random>

namespace pitstone {
namespace {

TEST(SharedLists, BehaveAsSeparateVectorsDo) {
  std::mt19937 dice(7);
  std::vector<SharedList<int>> lists(4);
  std::vector<std::vector<int>> plain(lists.size());
  for (int step = 0; step < 2000; ++step) {
    const std::size_t one = dice() % lists.size();
    const std::size_t other = dice() % lists.size();
    if (const auto roll = dice() % 8; roll < 2) {
      lists[one] = lists[other];
      plain[one] = plain[other];
    } else if (roll == 2) {
      plain[one].resize(dice() % (plain[one].size() + 1));
      lists[one].shorten_to(plain[one].size());
    } else {
      lists[one].push_back(step);
      plain[one].push_back(step);
    }
    for (std::size_t index = 0; index < lists.size(); ++index) {
      ASSERT_EQ(std::vector<int>(lists[index].begin(), lists[index].end()), plain[index]) << step;
    }
  }
}

}  // namespace
}  // namespace pitstone
