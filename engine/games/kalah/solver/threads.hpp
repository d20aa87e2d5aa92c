// Runs one function on several threads.
#pragma once

#include <future>
#include <vector>

namespace pitstone {

// Runs `work` on that many threads at once, this one among them, and waits for all.
template <class Work>
void run_on_threads(int threads, const Work& work) {
  // Each future waits for its thread when it is destroyed, as std::jthread would. Xcode 16 and earlier lack that.
  std::vector<std::future<void>> others;
  for (int count = 1; count < threads; ++count) others.push_back(std::async(std::launch::async, [&work] { work(); }));
  work();
  for (std::future<void>& other : others) other.get();
}

}  // namespace pitstone
