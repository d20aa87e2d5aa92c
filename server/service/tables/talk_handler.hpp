// Handles talk at a table. What players say is stored first, so that it waits for an opponent who is away. A watcher's
// reaction only goes to those who are there.
#pragma once

#include "server/service/notify/notifier.hpp"

namespace pitstone {

class TalkHandler {
 public:
  TalkHandler(Runtime& runtime, Notifier& notifier) : runtime_(runtime), notifier_(notifier) {}

  void say(const RequestContext& context, const request::Talk& talk);
  static void list(const RequestContext& context, const TableCode& code);
  static void mark_read(const RequestContext& context, const TableCode& code);

 private:
  void relay(const RequestContext& context, const TableRoom& room, const message::Talk& talk);

  Runtime& runtime_;
  Notifier& notifier_;
};

}  // namespace pitstone
