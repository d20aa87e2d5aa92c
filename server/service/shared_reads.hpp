// Lets all who want one room while it is being read share that read.
#pragma once

#include <functional>
#include <string>
#include <unordered_map>
#include <vector>

namespace pitstone {

template <class Found>
class SharedReads {
 public:
  using OnFound = std::function<void(const Found&)>;

  // Calls `read(answer)` unless that code is being read already.
  template <class Read>
  void join(const std::string& code, OnFound done, const Read& read) {
    std::vector<OnFound>& waiting = waiting_[code];
    waiting.push_back(std::move(done));
    if (waiting.size() > 1) return;
    read([this, code](const Found& found) {
      const auto listeners = waiting_.extract(code);
      for (const OnFound& listener : listeners.mapped()) listener(found);
    });
  }

 private:
  std::unordered_map<std::string, std::vector<OnFound>> waiting_;
};

}  // namespace pitstone
