// A thread for slow jobs, so that neither the disk nor a large pairing holds up the network.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "server/service/surroundings.hpp"

namespace pitstone {

class WorkerThread final : public Worker {
 public:
  // Hands a function to the service's thread. It is called from this one.
  using PostBack = std::function<void(std::function<void()>)>;

  explicit WorkerThread(PostBack post_back);
  WorkerThread(const WorkerThread&) = delete;
  WorkerThread& operator=(const WorkerThread&) = delete;
  // Finishes the job in hand and drops the rest, of which nobody has been told.
  ~WorkerThread() override;

  void post(std::function<void()> work, std::function<void()> done) override;

  // Has it call `sleep` whenever it has no job. `wake`, from any thread, must end the present sleep or else the next.
  void sleep_by(std::function<void()> sleep, std::function<void()> wake);

 private:
  struct Job {
    std::function<void()> work;
    std::function<void()> done;
  };

  void run();
  void rouse();

  PostBack post_back_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;
  std::function<void()> sleep_;
  std::function<void()> wake_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace pitstone
