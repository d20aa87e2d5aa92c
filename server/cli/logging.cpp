#include "server/cli/logging.hpp"

#include <spdlog/async.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/dist_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <utility>

#include "protocol/json/writer.hpp"
#include "protocol/text.hpp"
#include "server/service/runtime/token_bucket.hpp"

namespace pitstone {
namespace {

class RateLimitedSink final : public spdlog::sinks::dist_sink_mt {
 public:
  RateLimitedSink(spdlog::sink_ptr target, const Clock& clock) : dist_sink({std::move(target)}), clock_(clock) {}

 private:
  void sink_it_(const spdlog::details::log_msg& line) override {
    if (!budget_.take(limits::log_lines, clock_.steady())) {
      ++left_out_;
      return;
    }
    if (left_out_ == 0) return dist_sink::sink_it_(line);
    const std::string text = fmt::format("{} ({} earlier lines left out)", line.payload, std::exchange(left_out_, 0));
    dist_sink::sink_it_({line.logger_name, line.level, text});
  }

  const Clock& clock_;
  TokenBucket budget_;
  std::size_t left_out_ = 0;
};

class QuotedMessage final : public spdlog::custom_flag_formatter {
 public:
  void format(const spdlog::details::log_msg& line, const std::tm& /*time*/, spdlog::memory_buf_t& into) override {
    JsonWriter out;
    out.value(clean_text({line.payload.data(), line.payload.size()}));
    const std::string quoted = out.take();
    into.append(quoted.data(), quoted.data() + quoted.size());
  }

  [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
    return std::make_unique<QuotedMessage>();
  }
};

std::unique_ptr<spdlog::formatter> formatter_for(LogFormat format) {
  if (format == LogFormat::text) return std::make_unique<spdlog::pattern_formatter>("%Y-%m-%d %H:%M:%S %l: %v");
  auto json = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
  json->add_flag<QuotedMessage>('*').set_pattern(R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})");
  return json;
}

}  // namespace

spdlog::sink_ptr rate_limited(spdlog::sink_ptr sink, const Clock& clock) {
  return std::make_shared<RateLimitedSink>(std::move(sink), clock);
}

Logging::Logging(const Clock& clock, LogFormat format) {
  spdlog::init_thread_pool(limits::waiting_log_lines, 1);
  logger_ = std::make_shared<spdlog::async_logger>(
      "pitstone", rate_limited(std::make_shared<spdlog::sinks::stderr_sink_mt>(), clock), spdlog::thread_pool(),
      spdlog::async_overflow_policy::overrun_oldest);
  logger_->set_formatter(formatter_for(format));
  spdlog::set_default_logger(logger_);
}

Logging::~Logging() { spdlog::shutdown(); }

}  // namespace pitstone
