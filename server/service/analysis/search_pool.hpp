// Shares a few threads among all the searches of bots and the coach. A search runs for one short slice of time and then
// queues again. Slices are chosen by priority, and then so that each owner gets an equal share of the time.
#pragma once

#include <array>
#include <atomic>
#include <list>
#include <map>
#include <unordered_map>

#include "server/bots/solvers.hpp"
#include "server/service/runtime/environment.hpp"

namespace pitstone {

class SearchPool {
 public:
  // The most urgent comes first.
  enum class Priority : std::uint8_t {
    bot_reply,    // A person is waiting for a bot's move. The slice is cut short if others wait too.
    first_slice,  // A person has asked the coach, and has seen nothing yet.
    background,   // The rest of a study, or a move between two bots.
  };

  // Whoever wants a search holds one. Destroying it cancels their slice, and its `done` is then not called.
  class Handle {
   public:
    Handle() = default;
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { *cancelled_ = true; }

   private:
    friend SearchPool;
    std::shared_ptr<std::atomic<bool>> cancelled_ = std::make_shared<std::atomic<bool>>();
  };

  struct Slice {
    Millis length;
    // This runs on another thread, so it must own all that it uses.
    std::function<void(Solvers&, const Stop&)> work;
    // This runs on the service's thread, and is told whether `work` ended without throwing.
    std::function<void(bool)> done;
  };

  explicit SearchPool(const Environment& environment);

  void submit(Priority priority, const std::string& owner, const Handle& handle, Slice slice);
  // Counts only the people who wait for a bot's move.
  [[nodiscard]] int people_waiting_per_thread() const {
    return static_cast<int>(queues_.front().owners() / environment_.search_workers.size());
  }

 private:
  struct Job {
    Slice slice;
    std::shared_ptr<std::atomic<bool>> cancelled;
  };

  // Each owner's next job is given a finishing time: the time of the last job served, plus its own length. The earliest
  // is served first, so an owner with short slices is served more often, and all get the same time.
  class FairQueue {
   public:
    void push(const std::string& owner, Job job);
    std::optional<Job> pop();
    [[nodiscard]] std::size_t owners() const { return owners_by_finish_.size(); }

    Millis waiting_since{};

   private:
    std::unordered_map<std::string, std::list<Job>> jobs_;
    std::multimap<Millis, std::string> owners_by_finish_;
    Millis last_finish_{};
  };

  [[nodiscard]] Millis longest_reply_now() const;
  std::optional<Job> next_job();
  void start_jobs();

  const Environment& environment_;
  std::shared_ptr<Solvers> solvers_;
  std::vector<Worker*> idle_;
  std::array<FairQueue, 3> queues_;  // There is one for each priority.
};

}  // namespace pitstone
