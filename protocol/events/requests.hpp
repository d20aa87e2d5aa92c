// What a client may ask of an event, as plain values that have passed decode().
#pragma once

#include <variant>

#include "protocol/events/types.hpp"

namespace pitstone::request {

namespace guest {

struct Ready {
  bool again{};
};
struct Rest {};
struct Leave {};
struct Skip {
  MeetingNumber meeting{};
};
struct Seated {
  MeetingNumber meeting{};
};
struct Report {
  MeetingNumber meeting{};
  Result result{};
};

}  // namespace guest

using GuestAction = std::variant<guest::Ready, guest::Rest, guest::Leave, guest::Skip, guest::Seated, guest::Report>;

namespace host {

struct Open {};
struct Configure {
  EventSettings values;
  std::vector<std::string_view> keys;  // Of the values that were sent.
};
struct StartRound {
  std::optional<int> round;
};
struct Pause {};
struct LastCall {};
struct End {};
struct Resume {};
struct Announce {
  std::string text;
};
struct AddGuest {
  std::string name;
  std::string once;
};
struct AddBots {
  int count{};
  int level{};
  std::string once;
};
struct RemoveBots {};
struct Expect {
  std::vector<std::string> names;
  bool preview{};
};
struct Approve {
  std::vector<GuestNumber> guests;
  bool approved{};
};
struct Rename {
  GuestNumber guest{};
  std::string name;
};
struct SitOut {
  GuestNumber guest{};
};
struct Remove {
  GuestNumber guest{};
};
struct BringIn {
  GuestNumber guest{};
};
struct LetBackIn {
  GuestNumber guest{};
};
struct Pair {
  PerSeat<GuestNumber> guests;
};
struct Settle {
  MeetingNumber meeting{};
  std::optional<Result> result;
};
struct Replay {
  MeetingNumber meeting{};
};
struct PutOut {
  MeetingNumber meeting{};
};
struct History {
  GuestNumber guest{};
};
struct Export {
  ExportKind file{};
};
struct AnswerRequests {
  std::vector<int> requests;
  bool accept{};
  std::optional<GuestNumber> place;  // Whose place to give, if not that of the guest whom the request names.
};
struct KeepDesk {};
struct AddSecret {};
struct ReplaceSecret {};
struct Delete {};

}  // namespace host

using HostAction =
    std::variant<host::Open, host::Configure, host::StartRound, host::Pause, host::LastCall, host::End, host::Resume,
                 host::Announce, host::AddGuest, host::AddBots, host::RemoveBots, host::Expect, host::Approve,
                 host::Rename, host::SitOut, host::Remove, host::BringIn, host::LetBackIn, host::Pair, host::Settle,
                 host::Replay, host::PutOut, host::History, host::Export, host::AnswerRequests, host::KeepDesk,
                 host::AddSecret, host::ReplaceSecret, host::Delete>;

struct OpenEvent {
  bool test{};
  bool bracket{};
};
struct WatchEvent {};
struct JoinEvent {
  std::optional<std::string> name;
  std::optional<std::string> pass;
  bool someone_else{};  // They are none of the guests who have their name.
};
struct AskForPlace {
  std::string name;
};
struct ReclaimPlace {};
struct AsGuest {
  GuestAction action;
};
struct AsHost {
  std::optional<std::string> secret;  // None for a person who has kept the desk.
  HostAction action;
};

using EventCommand = std::variant<OpenEvent, WatchEvent, JoinEvent, AskForPlace, ReclaimPlace, AsGuest, AsHost>;

struct AtEvent {
  EventCode event;
  EventCommand command;
};
struct CreateEvent {
  EventSettings settings;
  std::string key;
  std::string once;
};
struct LeaveEvent {
  EventCode event;
};

}  // namespace pitstone::request
