// Handles game records, which are games written as text files. It writes a table's record, and reads one that a visitor
// uploads, perhaps in several parts. Nothing is stored.
#pragma once

#include <unordered_map>

#include "protocol/records/messages.hpp"
#include "server/service/runtime/server_rate_limit.hpp"
#include "server/service/sessions/request_context.hpp"

namespace pitstone {

class RecordHandler {
 public:
  explicit RecordHandler(Runtime& runtime) : runtime_(runtime) {}

  void write(const RequestContext& context, const TableCode& code) const;
  void read(const RequestContext& context, const request::ReadRecord& part);
  // Drops the uploads that were never finished.
  void tick();

 private:
  struct Upload {
    std::string text;
    int parts = 0;
    Millis began{};
  };

  bool is_within_limits(Session& session, const request::ReadRecord& part);
  void refuse(const RequestContext& context, const BadRecord& error) const;

  Runtime& runtime_;
  std::unordered_map<std::shared_ptr<Session>, Upload> uploads_;
  ServerRateLimit uploaded_text_{limits::record_text, runtime_};
};

}  // namespace pitstone
