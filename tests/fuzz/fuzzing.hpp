// What the fuzz targets share. Each takes lines of text, so that seeds can be read and written by people.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace pitstone::testing {

using FuzzTarget = int (*)(const std::uint8_t* data, std::size_t size);

// Every FUZZ_TARGET, by the option that chooses it.
inline std::map<std::string, FuzzTarget> fuzz_targets;

inline void insist(bool holds, const char* promise) {
  if (holds) return;
  std::cerr << "Broken: " << promise << '\n';
  std::abort();
}

// At least `least` members; missing ones are empty.
inline std::vector<std::string_view> lines_of(const std::uint8_t* data, std::size_t size, std::size_t least = 1) {
  std::vector<std::string_view> members;
  std::string_view text(reinterpret_cast<const char*>(data), size);
  while (!text.empty() || members.size() < least) {
    members.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(members.back().size() + 1, text.size()));
  }
  return members;
}

}  // namespace pitstone::testing

// Begins the function that `--target=NAME` gives each input to, as `data` and `size`. Its seeds are in seeds/NAME/.
#define FUZZ_TARGET(name)                                                                                   \
  static int fuzz_##name(const std::uint8_t* data, std::size_t size);                                       \
  static const auto name##_entry = pitstone::testing::fuzz_targets.emplace("--target=" #name, fuzz_##name); \
  static int fuzz_##name(const std::uint8_t* data, std::size_t size)
