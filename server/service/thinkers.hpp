// Shares a few threads among all who want thinking done, a slice at a time: by urgency, and then equally among owners.
#pragma once

#include <array>
#include <atomic>
#include <list>
#include <map>
#include <unordered_map>

#include "server/bots/solvers.hpp"
#include "server/service/surroundings.hpp"

namespace pitstone {

class Thinkers {
 public:
  // The most urgent first.
  enum class Kind : std::uint8_t {
    reply,       // A bot's move, which a person is waiting for.
    first_look,  // A study's first slice.
    background,  // The rest of a study, or a move between bots.
  };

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

  // `work` runs on another thread, and must own all that it uses. `done` is told whether it ended without throwing.
  struct Slice {
    Millis length;
    std::function<void(Solvers&, const Stop&)> work;
    std::function<void(bool)> done;
  };

  explicit Thinkers(const Surroundings& world);

  void ask(Kind kind, const std::string& owner, const Interest& interest, Slice slice);
  // How many people wait for a reply, for each thread.
  [[nodiscard]] int crowding() const { return static_cast<int>(queues_.front().owners() / world_.thinkers.size()); }

 private:
  struct Job {
    Slice slice;
    std::shared_ptr<std::atomic<bool>> lost;
  };

  // Each owner's next slice is due its own length after the last that was served, so all get the same time.
  class Queue {
   public:
    void push(const std::string& owner, Job job);
    std::optional<Job> pop();
    [[nodiscard]] std::size_t owners() const { return order_.size(); }

    Millis waiting_since{};

   private:
    std::unordered_map<std::string, std::list<Job>> jobs_;
    std::multimap<Millis, std::string> order_;
    Millis served_{};
  };

  std::optional<Job> next_job();
  void keep_busy();

  const Surroundings& world_;
  std::shared_ptr<Solvers> solvers_;
  std::vector<Worker*> idle_;
  std::array<Queue, 3> queues_;  // By kind.
};

}  // namespace pitstone
