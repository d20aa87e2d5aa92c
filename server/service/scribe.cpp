#include "server/service/scribe.hpp"

#include "protocol/encode.hpp"
#include "protocol/records/messages.hpp"

namespace pitstone {
namespace {

void refuse(const Call& call, const BadRecord& error) {
  call.session->count({ErrorCode::bad_record});
  call.answer(error);
}

}  // namespace

void Scribe::write(const Call& call, const TableCode& code) const {
  const RoomPtr room = call.session->subscription(code);
  if (!room) return call.answer(not_subscribed());
  call.answer(record_file(room->snapshot(rooms_.clock(), nullptr), room->table().created_at));
}

bool Scribe::within_budget(Session& session, const request::ReadRecord& part) {
  if (part.part == 0 && !part.more && part.text.size() <= limits::uncounted_record_bytes) return true;
  const double kibibytes = static_cast<double>(part.text.size()) / 1024;
  return text_.has_room(session.address, kibibytes) &&
         session.record_text.take(limits::record_text_per_connection, world_, kibibytes) &&
         text_.take(session.address, kibibytes);
}

void Scribe::read(const Call& call, const request::ReadRecord& part) {
  const auto begun = uploads_.find(call.session);
  if (part.part > 0 && (begun == uploads_.end() || begun->second.parts != part.part)) {
    return call.answer(
        Refusal{ErrorCode::bad_request, "That is not the record's next part. Send it again from part 0."});
  }
  if (!within_budget(*call.session, part)) {
    return call.answer(Refusal{ErrorCode::rate_limited, "Many records are being read. Wait a moment.", "records"});
  }

  // A text in one part leaves a longer one that is under way alone.
  Upload upload{.began = world_.clock.steady()};
  if (part.part > 0) upload = std::move(uploads_.extract(begun).mapped());
  upload.text += part.text;
  ++upload.parts;
  if (upload.text.size() > limits::record_bytes) return refuse(call, record_too_long());
  if (part.more) {
    uploads_[call.session] = std::move(upload);
    return call.answer(message::TypeOnly::ok);
  }

  try {
    const auto records = read_records(upload.text, part.game);
    if (part.index < std::ssize(records)) return call.answer_encoded(encode(message::record_view(records, part.index)));
    call.answer(Refusal{ErrorCode::bad_request, "\"index\" is beyond the record's last game."});
  } catch (const BadRecord& error) {
    refuse(call, error);
  }
}

void Scribe::tick() {
  const Millis now = world_.clock.steady();
  std::erase_if(uploads_, [&](const auto& upload) {
    return upload.first->link == nullptr || now - upload.second.began > limits::record_wait;
  });
}

}  // namespace pitstone
