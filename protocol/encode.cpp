#include "protocol/encode.hpp"

#include "protocol/clubs/messages.hpp"
#include "protocol/coach/messages.hpp"
#include "protocol/events/visitors.hpp"
#include "protocol/json/writer.hpp"
#include "protocol/notifications/messages.hpp"
#include "protocol/people/messages.hpp"
#include "protocol/records/messages.hpp"
#include "protocol/tables/messages.hpp"

namespace pitstone {

template <class Message>
std::string encode(const Message& message) {
  // Most `sown` messages fit, so a move needs one allocation.
  constexpr std::size_t likely_bytes = 511;
  JsonWriter out(likely_bytes);
  if constexpr (requires { message.sent_at; }) out.now = message.sent_at;
  out.value(message);
  return out.take();
}

// Every message that is sent whole. One that is missing here fails to link.
template std::string encode(const Refusal&);
template std::string encode(const message::Qr&);
template std::string encode(const message::File&);
template std::string encode(const message::Welcome&);
template std::string encode(const message::Renamed&);
template std::string encode(const message::Devices&);
template std::string encode(const message::Key&);
template std::string encode(const message::KeyPreview&);
template std::string encode(const message::DeviceWaiting&);
template std::string encode(const message::Linked&);
template std::string encode(const message::Table&);
template std::string encode(const message::Sown&);
template std::string encode(const message::Presence&);
template std::string encode(const message::MovePreview&);
template std::string encode(const message::Tables&);
template std::string encode(const message::TableClosed&);
template std::string encode(const message::Talk&);
template std::string encode(const message::TalkList&);
template std::string encode(const message::Games&);
template std::string encode(const message::Opponents&);
template std::string encode(const message::PushStatus&);
template std::string encode(const message::Notification&);
template std::string encode(const message::SeatPass&);
template std::string encode(const message::Event&);
template std::string encode(const message::EventView&);
template std::string encode(const message::EventClosed&);
template std::string encode(const message::GuestList&);
template std::string encode(const message::GuestPass&);
template std::string encode(const message::Meetings&);
template std::string encode(const message::TabletKey&);
template std::string encode(const message::Club&);
template std::string encode(const message::RanAgain&);
template std::string encode(const message::Members&);
template std::string encode(const message::StudyBegun&);
template std::string encode(const message::StudyProgress&);
template std::string encode(const message::StudyFailed&);
template std::string encode(const message::Record&);
template std::string encode(const BadRecord&);
// These are not messages. They are a move of a history, an event's export, and what the `replay` and `analyse` commands
// print.
template std::string encode(const message::PlayedMove&);
template std::string encode(const message::EventRecord&);
template std::string encode(const message::LatestRematch&);
template std::string encode(const message::Replay&);
template std::string encode(const Analysis&);

std::string encode(message::TypeOnly type) { return R"({"type":")" + std::string(spell(type)) + "\"}"; }

std::string as_answer(std::string encoded, const RequestId& id) {
  JsonWriter out;
  out.field("re", id);
  out.close('}');
  encoded.back() = ',';
  return std::move(encoded) + out.take();
}

}  // namespace pitstone
