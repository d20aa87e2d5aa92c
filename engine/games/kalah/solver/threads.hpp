// Runs one function on several threads.
#pragma once

#include <thread>
#include <vector>

namespace pitstone {

// Runs `work` on that many threads at once, this one among them, and waits for all.
template <class Work>
void run_on_threads(int threads, const Work& work) {
  std::vector<std::jthread> others;
  for (int count = 1; count < threads; ++count) others.emplace_back([&work] { work(); });
  work();
}

}  // namespace pitstone
