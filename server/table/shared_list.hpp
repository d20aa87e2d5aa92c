// A list that is cheap to copy. Copies share one vector, until one of them appends where another already has an item.
#pragma once

#include <memory>
#include <vector>

namespace pitstone {

// Appending to one copy may reallocate the shared vector, so all copies must be used by one thread at a time.
template <class Item>
class SharedList {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] const Item* begin() const { return items_ ? items_->data() : nullptr; }
  [[nodiscard]] const Item* end() const { return begin() + size_; }
  [[nodiscard]] const Item& operator[](std::size_t index) const { return (*items_)[index]; }
  [[nodiscard]] const Item& front() const { return (*this)[0]; }
  [[nodiscard]] const Item& back() const { return (*this)[size_ - 1]; }

  void push_back(Item item) {
    if (!items_ || items_->size() != size_) items_ = std::make_shared<std::vector<Item>>(begin(), end());
    items_->push_back(std::move(item));
    ++size_;
  }

  void shorten_to(std::size_t size) { size_ = size; }

 private:
  std::shared_ptr<std::vector<Item>> items_;
  std::size_t size_ = 0;
};

}  // namespace pitstone
