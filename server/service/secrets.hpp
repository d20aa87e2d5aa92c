// Everything that is drawn at random or hashed: codes, secrets and seals.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/types.hpp"
#include "server/service/surroundings.hpp"

namespace pitstone {

class SystemRandom final : public Random {
 public:
  SystemRandom();
  void fill(std::span<std::uint8_t> bytes) override;
};

// Gives the same bytes for the same seed.
class RepeatableRandom final : public Random {
 public:
  explicit RepeatableRandom(std::string seed) : seed_(std::move(seed)) {}
  void fill(std::span<std::uint8_t> bytes) override;

 private:
  std::string seed_;
  int draws_ = 0;
};

// Each kind of code has its own length, so none can be taken for another. Nobody types the code of an event's table,
// and hundreds are drawn for one commit, where a single clash would undo them all.
inline constexpr std::size_t table_code_length = 7;
inline constexpr std::size_t event_code_length = 8;
inline constexpr std::size_t event_table_code_length = 12;

// No vowels or digits that pass for them, no two symbols that rhyme, and never three letters in a row.
std::string fresh_code(Random& random, std::size_t length = table_code_length);

Seat random_seat(Random& random);
std::uint64_t random_seed(Random& random);

// 128 random bits, safe in a URL.
inline constexpr std::size_t secret_length = 22;
std::string fresh_secret(Random& random);

// What is stored in place of a secret.
std::string hash_of(std::string_view secret);

// 22 characters that only someone with the key can work out from the text.
std::string seal(std::string_view text, std::string_view key);

// The result is safe in a URL or a cookie. decrypt() gives none unless encrypt() made it with the same key.
std::string encrypt(Random& random, std::string_view text, std::string_view key);
std::optional<std::string> decrypt(std::string_view encrypted, std::string_view key);

}  // namespace pitstone
