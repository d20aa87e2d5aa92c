// A large array that is left as its memory came, so that pages nobody touches cost nothing.
#pragma once

#include <cstddef>
#include <memory_resource>

namespace pitstone {

template <class T>
class Block {
 public:
  Block(std::size_t count, std::pmr::memory_resource& memory)
      : memory_(memory), count_(count), items_(static_cast<T*>(memory.allocate(count * sizeof(T), cache_line))) {}
  Block(const Block&) = delete;
  Block& operator=(const Block&) = delete;
  ~Block() { memory_.deallocate(items_, count_ * sizeof(T), cache_line); }

  [[nodiscard]] T* data() const { return items_; }
  [[nodiscard]] std::size_t size() const { return count_; }

 private:
  static constexpr std::size_t cache_line = 64;

  std::pmr::memory_resource& memory_;
  std::size_t count_;
  T* items_;
};

}  // namespace pitstone
