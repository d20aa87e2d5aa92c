// This is the only function that a Linux download would take from glibc 2.36, where libstdc++ uses it for
// std::random_device. With a copy of its own, the download runs on glibc 2.35, which Ubuntu 22.04 and Mint 21 have.
#include <unistd.h>

#include <cstdint>
#include <exception>

extern "C" std::uint32_t arc4random() noexcept {
  std::uint32_t number = 0;
  if (getentropy(&number, sizeof number) != 0) std::terminate();
  return number;
}
