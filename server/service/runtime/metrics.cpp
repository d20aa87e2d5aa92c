#include "server/service/runtime/metrics.hpp"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

namespace pitstone {
namespace {

// Prometheus's own C++ library is not used, because Debian's package of it installs a web server.
class PrometheusWriter {
 public:
  void value(std::string_view name, std::string_view type, std::string_view help, std::uint64_t number) {
    heading(name, type, help);
    text_ += fmt::format("pitstone_{} {}\n", name, number);
  }

  template <class Word, class Counts>
  void by_word(std::string_view name, std::string_view type, std::string_view help, std::string_view label,
               const Counts& counts) {
    heading(name, type, help);
    for (std::size_t index = 0; index < counts.size(); ++index) {
      text_ += fmt::format("pitstone_{}{{{}=\"{}\"}} {}\n", name, label, spellings<Word>[index], counts[index]);
    }
  }

  void histogram(std::string_view name, std::string_view help, const Durations& durations) {
    heading(name, "histogram", help);
    std::uint64_t so_far = 0;
    for (std::size_t index = 0; index < durations.counts.size(); ++index) {
      const bool last = index == Durations::bounds_ms.size();
      so_far += durations.counts[index];
      text_ += fmt::format("pitstone_{}_bucket{{le=\"{}\"}} {}\n", name,
                           last ? "+Inf" : seconds(Millis(Durations::bounds_ms[index])), so_far);
    }
    text_ += fmt::format("pitstone_{0}_sum {1}\npitstone_{0}_count {2}\n", name, seconds(durations.sum), so_far);
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  static std::string seconds(Millis time) { return fmt::to_string(std::chrono::duration<double>(time).count()); }

  void heading(std::string_view name, std::string_view type, std::string_view help) {
    text_ += fmt::format("# HELP pitstone_{0} {1}\n# TYPE pitstone_{0} {2}\n", name, help, type);
  }

  std::string text_;
};

}  // namespace

void Durations::add(Millis time) {
  ++counts[std::ranges::lower_bound(bounds_ms, time.count()) - bounds_ms.begin()];
  sum += time;
}

std::string prometheus_text(const Metrics& metrics, const Gauges& gauges) {
  PrometheusWriter out;
  out.value("ready", "gauge", "1 while moves can be stored.", gauges.ready ? 1 : 0);
  out.value("nodes", "gauge", "Nodes known to be running, this one included.", gauges.nodes);
  out.value("connections", "gauge", "Open WebSockets.", metrics.connections);
  out.by_word<Status>("tables", "gauge", "Tables in memory.", "status", gauges.tables);
  out.value("events", "gauge", "Events in memory.", gauges.events);
  out.value("moves_total", "counter", "Moves stored and told, those of bots included.", metrics.moves);
  out.value("turns_total", "counter", "Turns begun. An extra turn is not a new one.", metrics.turns);
  out.value("games_finished_total", "counter", "Games that ended or were called off.", metrics.finished_games);
  out.by_word<PushOutcome>("pushes_total", "counter", "Tries to push a notification to a device.", "outcome",
                           metrics.pushes);
  out.by_word<ErrorCode>("refusals_total", "counter", "Requests refused.", "code", metrics.refusals);
  out.histogram("commit_duration_seconds", "From handing a batch to the store until it answers.", metrics.commits);
  out.histogram("move_duration_seconds", "From taking up a move until its players are told.", metrics.answered_moves);
  out.histogram("loop_lag_seconds", "How late the main thread is for its regular tick.", metrics.loop_lag);
  return out.text();
}

}  // namespace pitstone
