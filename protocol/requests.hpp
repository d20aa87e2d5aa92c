// What a client may send, as plain values that have passed decode(). docs/reference/protocol.md says what each means.
#pragma once

#include <pitstone/game.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "protocol/coach/requests.hpp"
#include "protocol/events/requests.hpp"
#include "protocol/people/messages.hpp"
#include "protocol/types.hpp"

namespace pitstone {

inline constexpr int protocol_version = 1;

using RequestId = std::variant<std::int64_t, std::string>;

namespace request {

struct Join {};
struct Sow {
  int ply{};
  std::string move;
  int takebacks{};
  std::optional<Millis> think;
};
struct SetListed {
  bool listed{};
};
struct Abort {};
struct Resign {};
struct Offer {
  OfferKind what{};
};
struct Accept {
  OfferKind what{};
};
struct Decline {
  OfferKind what{};
};
struct Claim {};
struct CarrySeat {};
struct InviteBack {};
struct UsePass {
  std::string pass;
};
struct Reclaim {};
struct AskForSeat {
  Seat seat{};
};
struct AnswerRequest {
  int request{};
  bool accept{};
};
struct InviteBot {
  int level{};
};

// Everything that may change a table.
using Command = std::variant<Join, Sow, SetListed, Abort, Resign, Offer, Accept, Decline, Claim, CarrySeat, InviteBack,
                             UsePass, Reclaim, AskForSeat, AnswerRequest, InviteBot>;

struct AtTable {
  TableCode table;
  Command command;
};

struct Hello {
  std::optional<std::string> name;
  std::optional<std::string> token;
  std::string link_key;
  std::string whole_name;  // As in Rename.
};
struct Rename {
  std::string name;
  std::string whole_name;  // Shortened only as far as a guest's name is.
};
struct Forget {};
struct Ping {};
struct Create {
  const Game* game{};
  SeatWish seat = SeatWish::south;
  Opponent opponent = Opponent::a_friend;
  std::optional<TimeControl> clock;
  bool listed = false;
  bool show_landings = true;
  std::optional<std::string> position;  // In its canonical text.
  int level = usual_level;
  std::string once;
};
struct PlayAnyone {
  const Game* game{};
  std::optional<TimeControl> clock;
};
struct Watch {
  TableCode table;
};
struct Leave {
  TableCode table;
};
struct ListTables {};
struct Qr {
  std::string text;
};
struct Talk {
  TableCode table;
  std::variant<Reaction, std::string> words;
};
struct PreviewMove {
  TableCode table;
  std::string move;
};
struct WriteRecord {
  TableCode table;
};
struct ReadRecord {
  std::string text;
  int part{};
  bool more{};
  const Game* game{};  // For a text that does not say. May be null.
  int index{};
};

}  // namespace request

using Request =
    std::variant<request::Hello, request::Rename, request::Forget, request::Ping, request::Create, request::PlayAnyone,
                 request::Watch, request::Leave, request::ListTables, request::Qr, request::Talk, request::AtTable,
                 request::PreviewMove, request::WriteRecord, request::ReadRecord, request::CreateEvent,
                 request::AtEvent, request::LeaveEvent, request::CoachRequest, request::DeviceRequest>;

}  // namespace pitstone
