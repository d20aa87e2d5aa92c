// Shares a few threads among all who want thinking done, a slice at a time: bots before studies, and owners in turn.
#pragma once

#include <atomic>
#include <list>
#include <unordered_map>

#include "server/bots/solvers.hpp"
#include "server/service/surroundings.hpp"

namespace pitstone {

class Thinkers {
 public:
  enum class Kind : std::uint8_t { bot, study };

  // Held by whoever wants the thinking. When it goes, their slice is dropped or cut short, and `done` is not called.
  class Interest {
   public:
    Interest() = default;
    Interest(const Interest&) = delete;
    Interest& operator=(const Interest&) = delete;
    ~Interest() { *lost_ = true; }

   private:
    friend Thinkers;
    std::shared_ptr<std::atomic<bool>> lost_ = std::make_shared<std::atomic<bool>>();
  };

  // `work` runs on another thread, and must own all that it uses.
  struct Slice {
    Millis length;
    std::function<void(Solvers&, const Stop&)> work;
    std::function<void()> done;
  };

  explicit Thinkers(const Surroundings& world);

  void ask(Kind kind, const std::string& owner, const Interest& interest, Slice slice);
  // How many owners of bots wait for each thread.
  [[nodiscard]] int crowding() const { return static_cast<int>(bots_.owners() / world_.thinkers.size()); }

 private:
  struct Job {
    Slice slice;
    std::shared_ptr<std::atomic<bool>> lost;
  };

  class Queue {
   public:
    void push(const std::string& owner, Job job);
    std::optional<Job> pop();
    [[nodiscard]] std::size_t owners() const { return order_.size(); }

   private:
    std::unordered_map<std::string, std::list<Job>> jobs_;
    std::list<std::string> order_;
  };

  std::optional<Job> next_job();
  void keep_busy();

  const Surroundings& world_;
  std::shared_ptr<Solvers> solvers_;
  std::vector<Worker*> idle_;
  Queue bots_;
  Queue studies_;
  Millis studies_wait_since_{};
};

}  // namespace pitstone
