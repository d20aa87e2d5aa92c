// A thread for slow jobs, so that neither the disk nor a large pairing holds up the network.
#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "server/service/runtime/environment.hpp"

namespace pitstone {

class WorkerThread final : public Worker {
 public:
  // Hands a function to the service's thread. It is called on the worker's thread.
  using PostBack = std::function<void(std::function<void()>)>;

  explicit WorkerThread(PostBack post_back);
  WorkerThread(const WorkerThread&) = delete;
  WorkerThread& operator=(const WorkerThread&) = delete;
  // Finishes the running job and drops the rest. That loses nothing, since no client has been told that they are done.
  ~WorkerThread() override;

  void post(std::function<void()> work, std::function<void()> done) override;

  // Makes the thread call `sleep` whenever it has no job, so that it can listen to PostgreSQL meanwhile. `wake` may be
  // called from any thread, and must end the current sleep or else the next.
  void wait_with(std::function<void()> sleep, std::function<void()> wake);

 private:
  struct Job {
    std::function<void()> work;
    std::function<void()> done;
  };

  void run();
  void notify();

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
