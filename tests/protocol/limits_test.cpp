// The black-box tests cannot read C++, so they keep a copy of the limits that they need. This keeps the copy true.
#include "protocol/limits.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <fstream>

namespace pitstone {
namespace {

TEST(TheBlackBoxTests, KnowTheTrueLimits) {
  const auto rate_as_json = [](Rate rate) {
    return nlohmann::json{{"perSecond", rate.per_second}, {"burst", rate.burst}};
  };
  const nlohmann::json expected{
      {"connection_check", limits::connection_check.count()},
      {"control_frames", rate_as_json(limits::control_frames)},
      {"drop_after_silence", limits::drop_after_silence.count()},
      {"hello_wait", limits::hello_wait.count()},
      {"http_header_bytes", limits::http_header_bytes},
      {"http_wait", limits::http_wait.count()},
      {"log_lines", rate_as_json(limits::log_lines)},
      {"message_bytes", limits::message_bytes},
      {"message_depth", limits::message_depth},
      {"messages_per_second", limits::messages_per_second},
      {"ping_after", limits::ping_after.count()},
      {"refused_messages", rate_as_json(limits::refused_messages)},
      {"request_bytes", limits::request_bytes},
      {"reserved_descriptors", limits::reserved_descriptors},
      {"stalled_write", limits::stalled_write.count()},
      {"unknown_codes", {{"perAddress", rate_as_json(limits::unknown_codes.per_address)}}},
      {"unknown_codes_per_connection", rate_as_json(limits::unknown_codes_per_connection)},
      {"unsent_bytes", limits::unsent_bytes},
      {"unsent_bytes_in_all", limits::unsent_bytes_in_all},
      {"watchers_told_at_once", limits::watchers_told_at_once},
  };
  EXPECT_EQ(nlohmann::json::parse(std::ifstream(PITSTONE_SOURCE_DIR "/tests/support/limits.json")), expected);
}

}  // namespace
}  // namespace pitstone
