// Fuzzes the request decoder alone, which runs far faster than a whole conversation.
#include <nlohmann/json.hpp>

#include "protocol/decode.hpp"
#include "protocol/encode.hpp"
#include "tests/fuzz/fuzzing.hpp"

FUZZ_TARGET(request) {
  using namespace pitstone;
  const Decoded decoded = decode({reinterpret_cast<const char*>(data), size});
  const auto* refusal = std::get_if<Refusal>(&decoded.content);
  std::string answer = refusal != nullptr ? encode(*refusal) : encode(message::TypeOnly::ok);
  if (decoded.id) answer = as_answer(answer, *decoded.id);
  testing::insist(nlohmann::json::accept(answer), "an answer is valid JSON, whatever was asked");
  return 0;
}
