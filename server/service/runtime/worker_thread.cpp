#include "server/service/runtime/worker_thread.hpp"

#include <utility>

namespace pitstone {

WorkerThread::WorkerThread(PostBack post_back) : post_back_(std::move(post_back)), thread_([this] { run(); }) {}

WorkerThread::~WorkerThread() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  notify();
  thread_.join();
}

void WorkerThread::post(std::function<void()> work, std::function<void()> done) {
  {
    const std::lock_guard lock(mutex_);
    jobs_.push_back({std::move(work), std::move(done)});
  }
  notify();
}

void WorkerThread::wait_with(std::function<void()> sleep, std::function<void()> wake) {
  {
    const std::lock_guard lock(mutex_);
    sleep_ = std::move(sleep);
    wake_ = std::move(wake);
  }
  notify();
}

void WorkerThread::notify() {
  changed_.notify_one();
  if (wake_) wake_();
}

void WorkerThread::run() {
  for (;;) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return stopping_ || !jobs_.empty() || sleep_; });
    if (stopping_) return;
    if (jobs_.empty()) {
      lock.unlock();
      sleep_();
      continue;
    }
    Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();

    job.work();
    job.work = nullptr;
    // What `done` holds belongs to the service's thread, so no copy of it may stay here to be destroyed.
    post_back_(std::exchange(job.done, nullptr));
  }
}

}  // namespace pitstone
