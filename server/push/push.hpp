// Makes the sender of notifications. A build has either web_push/ or without_push.cpp.
#pragma once

#include <memory>

#include "server/push/push_services.hpp"
#include "server/service/notify/push_sender.hpp"
#include "server/service/runtime/worker_thread.hpp"

namespace pitstone {

// It gives null in a build without notifications. `contact` is the server's public address, or empty if it has none.
std::unique_ptr<PushSender> make_push_sender(PushServices services, std::string contact,
                                             WorkerThread::PostBack post_back);

}  // namespace pitstone
