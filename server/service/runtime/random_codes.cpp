#include "server/service/runtime/random_codes.hpp"

#include <array>
#include <bit>

namespace pitstone {

std::string fresh_code(Random& random, std::size_t length) {
  std::vector<std::uint8_t> bytes(length);
  for (;;) {
    random.fill(bytes);
    std::string code;
    int letters_in_a_row = 0;
    for (const std::uint8_t byte : bytes) {
      const char symbol = code_symbols[byte % code_symbols.size()];
      letters_in_a_row = symbol >= 'A' ? letters_in_a_row + 1 : 0;
      if (byte == 255 || letters_in_a_row == 3) break;
      code.push_back(symbol);
    }
    if (code.size() == length) return code;
  }
}

std::uint64_t random_seed(Random& random) {
  std::array<std::uint8_t, sizeof(std::uint64_t)> bytes{};
  random.fill(bytes);
  return std::bit_cast<std::uint64_t>(bytes);
}

Seat random_seat(Random& random) {
  std::array<std::uint8_t, 1> byte{};
  random.fill(byte);
  return byte[0] % 2 == 0 ? Seat::south : Seat::north;
}

}  // namespace pitstone
