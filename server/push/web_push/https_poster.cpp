#include "server/push/web_push/https_poster.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace pitstone::push {
namespace {

CURLM* new_multi_handle() {
  CURLM* const multi = curl_global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK ? curl_multi_init() : nullptr;
  if (multi == nullptr) throw std::runtime_error("libcurl could not start");
  return multi;
}

std::size_t discard_body(char* /*bytes*/, std::size_t size, std::size_t count, void* /*unused*/) {
  return size * count;
}

PushAnswer answer_of(CURL* handle, CURLcode result) {
  long status = 0;
  curl_off_t seconds = 0;
  curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &status);
  curl_easy_getinfo(handle, CURLINFO_RETRY_AFTER, &seconds);
  // A status counts even if the rest of the answer never came, since the service has dealt with the request.
  if (status == 0) return {.problem = curl_easy_strerror(result)};
  const curl_off_t longest = limits::notification_lifetime / std::chrono::seconds(1);
  return {static_cast<int>(status), std::chrono::seconds(std::clamp<curl_off_t>(seconds, 0, longest))};
}

}  // namespace

struct HttpsPoster::Transfer {
  Job job;
  HttpsRequest request;
  std::unique_ptr<curl_slist, void (*)(curl_slist*)> headers{nullptr, curl_slist_free_all};
  std::unique_ptr<CURL, void (*)(CURL*)> handle{curl_easy_init(), curl_easy_cleanup};
};

HttpsPoster::HttpsPoster(std::string trusted_certificates)
    : trusted_certificates_(std::move(trusted_certificates)),
      multi_(new_multi_handle(), curl_multi_cleanup),
      thread_([this] { run(); }) {}

HttpsPoster::~HttpsPoster() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  curl_multi_wakeup(multi_.get());
  thread_.join();
  for (const auto& [handle, transfer] : transfers_) curl_multi_remove_handle(multi_.get(), handle);
}

void HttpsPoster::post(Job job) {
  {
    const std::lock_guard lock(mutex_);
    posted_.push_back(std::move(job));
  }
  curl_multi_wakeup(multi_.get());
}

void HttpsPoster::run() {
  while (take_posted_jobs()) {
    int running = 0;
    curl_multi_perform(multi_.get(), &running);
    finish_transfers();
    for (auto& [service, queue] : queues_) start_jobs_that_fit(queue);
    // It returns sooner if libcurl has something to do, such as a transfer that has just been added.
    curl_multi_poll(multi_.get(), nullptr, 0, static_cast<int>(limits::push_wait.count()), nullptr);
  }
}

bool HttpsPoster::take_posted_jobs() {
  const std::lock_guard lock(mutex_);
  for (Job& job : std::exchange(posted_, {})) queues_[job.service].waiting.push_back(std::move(job));
  return !stopping_;
}

void HttpsPoster::start_jobs_that_fit(ServiceQueue& queue) {
  while (!queue.waiting.empty()) {
    // A job that has waited long is given back, because it may no longer be wanted.
    const bool is_stale = std::chrono::steady_clock::now() - queue.waiting.front().queued_at > limits::push_wait;
    if (!is_stale && queue.running >= limits::pushes_at_once) return;
    Job job = std::move(queue.waiting.front());
    queue.waiting.pop_front();
    is_stale ? job.done({.problem = "it is too slow"}) : start(std::move(job));
  }
}

void HttpsPoster::start(Job job) {
  auto transfer = std::make_unique<Transfer>(Transfer{std::move(job)});
  CURL* const handle = transfer->handle.get();
  const auto set = [handle](CURLoption option, auto value) {
    if (const CURLcode error = curl_easy_setopt(handle, option, value))
      throw std::runtime_error(curl_easy_strerror(error));
  };
  try {
    const HttpsRequest& request = transfer->request = transfer->job.build();
    for (const std::string& header : request.headers) {
      curl_slist* const longer = curl_slist_append(transfer->headers.get(), header.c_str());
      if (longer == nullptr) throw std::bad_alloc();
      if (!transfer->headers) transfer->headers.reset(longer);
    }
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "https");
    set(CURLOPT_FOLLOWLOCATION, 0L);
    set(CURLOPT_HTTPHEADER, transfer->headers.get());
    set(CURLOPT_POSTFIELDSIZE, static_cast<long>(request.body.size()));
    set(CURLOPT_POSTFIELDS, request.body.data());
    set(CURLOPT_WRITEFUNCTION, &discard_body);
    set(CURLOPT_TIMEOUT_MS, static_cast<long>(limits::push_wait.count()));
    set(CURLOPT_NOSIGNAL, 1L);
    // Without this, a lookup of a name that hangs would hold up this thread when its transfer times out.
    set(CURLOPT_QUICK_EXIT, 1L);
    if (!trusted_certificates_.empty()) set(CURLOPT_CAINFO, trusted_certificates_.c_str());
    if (const CURLMcode error = curl_multi_add_handle(multi_.get(), handle))
      throw std::runtime_error(curl_multi_strerror(error));
  } catch (const std::exception& error) {
    return transfer->job.done({.problem = error.what()});
  }
  ++queues_[transfer->job.service].running;
  transfers_.emplace(handle, std::move(transfer));
}

void HttpsPoster::finish_transfers() {
  int left = 0;
  while (const CURLMsg* message = curl_multi_info_read(multi_.get(), &left)) {
    CURL* const handle = message->easy_handle;
    const PushAnswer answer = answer_of(handle, message->data.result);
    curl_multi_remove_handle(multi_.get(), handle);
    const auto finished = transfers_.extract(handle);
    --queues_[finished.mapped()->job.service].running;
    finished.mapped()->job.done(answer);
  }
}

}  // namespace pitstone::push
