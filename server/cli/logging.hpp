// The server's log, on stderr. Neither a flood of lines nor a stalled pipe can hold up play.
#pragma once

#include <memory>

#include "server/service/runtime/environment.hpp"

namespace spdlog {
class logger;
namespace sinks {
class sink;
}
}  // namespace spdlog

namespace pitstone {

// Wraps a sink so that it drops lines beyond limits::log_lines, and later says how many it dropped. The clock must
// outlive the result.
std::shared_ptr<spdlog::sinks::sink> rate_limited(std::shared_ptr<spdlog::sinks::sink> sink, const Clock& clock);

enum class LogFormat : std::uint8_t { text, json };

// Sets spdlog's default logger while it lives, and writes out any waiting lines when it is destroyed.
class Logging {
 public:
  explicit Logging(const Clock& clock, LogFormat format = LogFormat::text);
  Logging(const Logging&) = delete;
  Logging& operator=(const Logging&) = delete;
  ~Logging();

 private:
  std::shared_ptr<spdlog::logger> logger_;  // Kept until the writing thread has been joined.
};

}  // namespace pitstone
