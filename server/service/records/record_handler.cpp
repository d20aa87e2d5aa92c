#include "server/service/records/record_handler.hpp"

#include "server/service/tables/table_messages.hpp"

namespace pitstone {

void RecordHandler::refuse(const RequestContext& context, const BadRecord& error) const {
  runtime_.metrics.count_refusal(ErrorCode::bad_record);
  context.answer(error);
}

void RecordHandler::write(const RequestContext& context, const TableCode& code) const {
  const TableRoomPtr room = context.session->followed_table(code);
  if (!room) return context.answer(not_subscribed());
  context.answer(record_file(snapshot_of(*room, runtime_, nullptr), room->table().created_at));
}

bool RecordHandler::is_within_limits(Session& session, const request::ReadRecord& part) {
  if (part.part == 0 && !part.more && part.text.size() <= limits::uncounted_record_bytes) return true;
  const double kibibytes = static_cast<double>(part.text.size()) / 1024;
  return uploaded_text_.take_with(session.address, session.record_text, limits::record_text_per_connection, kibibytes);
}

void RecordHandler::read(const RequestContext& context, const request::ReadRecord& part) {
  const auto begun = uploads_.find(context.session);
  if (part.part > 0 && (begun == uploads_.end() || begun->second.parts != part.part)) {
    return context.answer(
        Refusal{ErrorCode::bad_request, "That is not the record's next part. Send it again from part 0."});
  }
  if (!is_within_limits(*context.session, part)) {
    return context.answer(Refusal{ErrorCode::rate_limited, "Many records are being read. Wait a moment.", "records"});
  }

  // A record that comes in one part does not disturb an upload in several parts that is under way.
  Upload upload{.began = runtime_.clock.steady()};
  if (part.part > 0) upload = std::move(uploads_.extract(begun).mapped());
  upload.text += part.text;
  ++upload.parts;
  if (upload.text.size() > limits::record_bytes) return refuse(context, record_too_long());
  if (part.more) {
    uploads_[context.session] = std::move(upload);
    return context.answer(message::TypeOnly::ok);
  }

  try {
    const auto records = read_records(upload.text, part.game);
    if (part.index < std::ssize(records)) return context.answer(message::record_view(records, part.index));
    context.answer(Refusal{ErrorCode::bad_request, "\"index\" is beyond the record's last game."});
  } catch (const BadRecord& error) {
    refuse(context, error);
  }
}

void RecordHandler::tick() {
  const Millis now = runtime_.clock.steady();
  std::erase_if(uploads_, [&](const auto& upload) {
    return upload.first->link == nullptr || now - upload.second.began > limits::record_wait;
  });
}

}  // namespace pitstone
