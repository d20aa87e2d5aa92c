// A large array that is not initialised, so that pages which are never touched use no memory.
#pragma once

#include <cstddef>
#include <memory_resource>

namespace pitstone {

template <class T>
class LargeArray {
 public:
  LargeArray(std::size_t count, std::pmr::memory_resource& memory)
      : memory_(memory), count_(count), items_(static_cast<T*>(memory.allocate(count * sizeof(T), cache_line))) {}
  LargeArray(const LargeArray&) = delete;
  LargeArray& operator=(const LargeArray&) = delete;
  ~LargeArray() { memory_.deallocate(items_, count_ * sizeof(T), cache_line); }

  [[nodiscard]] T* data() const { return items_; }
  [[nodiscard]] std::size_t size() const { return count_; }

 private:
  static constexpr std::size_t cache_line = 64;

  std::pmr::memory_resource& memory_;
  std::size_t count_;
  T* items_;
};

}  // namespace pitstone
