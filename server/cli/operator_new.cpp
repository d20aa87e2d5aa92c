// Replaces mimalloc's own `operator new`, which aborts when memory runs out if mimalloc was compiled as C, as it
// usually is. Its `operator delete` and its `nothrow` forms stay in use.
#include <mimalloc.h>

#include <new>

namespace {

void* or_bad_alloc(void* memory) {
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

}  // namespace

void* operator new(std::size_t bytes) { return or_bad_alloc(mi_malloc(bytes)); }

void* operator new[](std::size_t bytes) { return operator new(bytes); }

void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return or_bad_alloc(mi_malloc_aligned(bytes, static_cast<std::size_t>(alignment)));
}

void* operator new[](std::size_t bytes, std::align_val_t alignment) { return operator new(bytes, alignment); }
