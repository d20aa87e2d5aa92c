// Posts requests over HTTPS with libcurl, many at once, on a thread of its own. It never follows a redirect.
#pragma once

#include <curl/curl.h>

#include <chrono>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

#include "server/service/notify/push_sender.hpp"

namespace pitstone::push {

struct HttpsRequest {
  std::string url;
  std::vector<std::string> headers;
  std::string body;
};

class HttpsPoster {
 public:
  // Both functions are called on the poster's thread. `build` may throw.
  struct Job {
    std::string service;  // Jobs for one service share limits::pushes_at_once.
    std::function<HttpsRequest()> build;
    std::function<void(const PushAnswer&)> done;
    std::chrono::steady_clock::time_point queued_at = std::chrono::steady_clock::now();
  };

  // Without a file of `trusted_certificates`, the system's are used.
  explicit HttpsPoster(std::string trusted_certificates);
  HttpsPoster(const HttpsPoster&) = delete;
  HttpsPoster& operator=(const HttpsPoster&) = delete;
  // Drops the jobs that have not finished.
  ~HttpsPoster();

  void post(Job job);

 private:
  struct Transfer;
  struct ServiceQueue {
    std::deque<Job> waiting;
    std::size_t running = 0;
  };

  void run();
  // Returns false when it is time to stop.
  bool take_posted_jobs();
  void start_jobs_that_fit(ServiceQueue& queue);
  void start(Job job);
  void finish_transfers();

  std::string trusted_certificates_;
  std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> multi_;

  std::mutex mutex_;  // It guards the next two. Only the poster's thread uses the two after them.
  std::vector<Job> posted_;
  bool stopping_ = false;
  std::map<std::string, ServiceQueue> queues_;
  std::map<CURL*, std::unique_ptr<Transfer>> transfers_;

  std::thread thread_;
};

}  // namespace pitstone::push
