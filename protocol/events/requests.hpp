// What a client may ask of an event. docs/reference/events.md explains each request.
#pragma once

#include <tuple>

#include "protocol/clubs/requests.hpp"
#include "protocol/events/settings.hpp"

namespace pitstone {

namespace as {
inline constexpr auto guest_name = not_blank(Name{limits::guest_name_characters});
}  // namespace as

namespace request {

// The actions of the `guest` request.
namespace guest {

struct Ready {
  bool again{};
};
JSON_TAGGED(Ready, "ready", ("again", self.again, defaulted))

struct Rest {};
JSON_TAGGED(Rest, "rest")

struct Leave {};
JSON_TAGGED(Leave, "leave")

struct Skip {
  MeetingNumber meeting{};
};
JSON_TAGGED(Skip, "skip", ("meeting", self.meeting, as::positive))

struct Seated {
  MeetingNumber meeting{};
};
JSON_TAGGED(Seated, "seated", ("meeting", self.meeting, as::positive))

struct Report {
  MeetingNumber meeting{};
  Result result{};
};
JSON_TAGGED(Report, "report", ("meeting", self.meeting, as::positive), result)

}  // namespace guest

using GuestAction = std::variant<guest::Ready, guest::Rest, guest::Leave, guest::Skip, guest::Seated, guest::Report>;

// The actions of the `host` request.
namespace host {

struct Open {
  bool changes{};  // As in OpenEvent.
};
JSON_TAGGED(Open, "open", ("changes", self.changes, defaulted))

struct Configure {
  EventSettings values;
  std::vector<std::string_view> keys;  // The settings that were sent. The others stay as they are.
};
JSON_TAG(Configure, "configure")
void describe(FieldsOf<Configure> /*type*/, auto& self, auto& field) {
  field(flattened, self.values);
  // Null clears a setting that can be empty. For any other setting it counts as not sent.
  for_each_setting([&]<class T>(const char* key, T EventSettings::* /*member*/, const auto&... /*rest*/) {
    if (is_optional<T> ? field.mentions(key) : field.has(key)) self.keys.emplace_back(key);
  });
}

struct StartRound {
  std::optional<int> round;
};
JSON_TAGGED(StartRound, "start_round", ("round", self.round, as::positive))

struct Pause {};
JSON_TAGGED(Pause, "pause")

struct LastCall {};
JSON_TAGGED(LastCall, "last_call")

struct End {};
JSON_TAGGED(End, "end")

struct Resume {};
JSON_TAGGED(Resume, "resume")

struct Announce {
  std::string text;
};
JSON_TAGGED(Announce, "announce", ("text", self.text, as::Line{limits::notice_characters}))

struct AddGuest {
  std::string name;
  std::string once;
};
JSON_TAGGED(AddGuest, "add_guest", ("name", self.name, as::guest_name),
            ("once", self.once, defaulted, as::request_name))

struct AddBots {
  int count = 1;
  int level = usual_level;
  std::string once;
};
JSON_TAGGED(AddBots, "add_bots", ("count", self.count, defaulted, as::between(1, limits::event_bots)),
            ("level", self.level, defaulted, as::bot_strength), ("once", self.once, defaulted, as::request_name))

struct RemoveBots {};
JSON_TAGGED(RemoveBots, "remove_bots")

// Adds the names on a guest list.
struct Expect {
  std::vector<std::string> names;
  bool preview{};
};
JSON_TAGGED(Expect, "expect", ("names", self.names, as::list(limits::guests, as::guest_name)),
            ("preview", self.preview, defaulted))

struct Approve {
  std::vector<GuestNumber> guests;
  bool approved = true;
};
JSON_TAGGED(Approve, "approve", ("guests", self.guests, as::list(limits::guests, as::positive)),
            ("approved", self.approved, defaulted))

struct Rename {
  GuestNumber guest{};
  std::string name;
};
JSON_TAGGED(Rename, "rename", ("guest", self.guest, as::positive), ("name", self.name, as::guest_name))

struct SitOut {
  GuestNumber guest{};
};
JSON_TAGGED(SitOut, "sit_out", ("guest", self.guest, as::positive))

struct Remove {
  GuestNumber guest{};
};
JSON_TAGGED(Remove, "remove", ("guest", self.guest, as::positive))

struct BringIn {
  GuestNumber guest{};
};
JSON_TAGGED(BringIn, "bring_in", ("guest", self.guest, as::positive))

// Asks for a pass that moves a guest's place to another phone.
struct LetBackIn {
  GuestNumber guest{};
};
JSON_TAGGED(LetBackIn, "let_back_in", ("guest", self.guest, as::positive))

struct Pair {
  PerSeat<GuestNumber> guests;
};
JSON_TAG(Pair, "pair")
void describe(FieldsOf<Pair> /*type*/, auto& self, auto& field) {
  field("south", self.guests.south, as::positive);
  field("north", self.guests.north, as::positive);
  if (self.guests.south == self.guests.north) field.refuse("north", "must be another guest than \"south\"");
}

struct Settle {
  MeetingNumber meeting{};
  std::optional<Result> result;  // None calls the meeting off.
};
JSON_TAG(Settle, "settle")
void describe(FieldsOf<Settle> /*type*/, auto& self, auto& field) {
  // A forgotten field must not call a meeting off, so that takes an explicit null.
  if (!field.mentions("result")) field.refuse("result", "is missing");
  field("meeting", self.meeting, as::positive);
  field("result", self.result);
}

struct Replay {
  MeetingNumber meeting{};
};
JSON_TAGGED(Replay, "replay", ("meeting", self.meeting, as::positive))

struct PutOut {
  MeetingNumber meeting{};
};
JSON_TAGGED(PutOut, "put_out", ("meeting", self.meeting, as::positive))

struct History {
  GuestNumber guest{};
};
JSON_TAGGED(History, "history", ("guest", self.guest, as::positive))

struct Export {
  ExportKind file{};
};
JSON_TAGGED(Export, "export", file)

// Answers people who have asked for a guest's place.
struct AnswerRequests {
  std::vector<int> requests;
  bool accept{};
  std::optional<GuestNumber> place;  // Whose place to give, if not that of the guest whom the request names.
};
JSON_TAG(AnswerRequests, "answer_requests")
void describe(FieldsOf<AnswerRequests> /*type*/, auto& self, auto& field) {
  field("requests", self.requests, as::list(limits::guests, as::positive));
  field("accept", self.accept);
  if (field.has("guest") && self.requests.size() != 1) field.refuse("guest", "can only go with one request");
  field("guest", self.place, as::positive);
}

struct SetPicture {
  PictureKind picture{};
  std::optional<std::string> png;  // In base64. None removes the picture.
  std::string digest;              // The server sets this, once it has checked `png` and encoded it again.
};
JSON_TAG(SetPicture, "set_picture")
void describe(FieldsOf<SetPicture> /*type*/, auto& self, auto& field) {
  if (!field.mentions("png")) field.refuse("png", "is missing");
  field("picture", self.picture);
  field("png", self.png);
}

// An arbiter's four actions. Each names the game by its table, so that a late one cannot touch a match's next game.
struct PauseGame {
  TableCode table;
};
JSON_TAGGED(PauseGame, "pause_game", ("table", self.table, as::code))

struct ResumeGame {
  TableCode table;
};
JSON_TAGGED(ResumeGame, "resume_game", ("table", self.table, as::code))

struct AddTime {
  TableCode table;
  Seat seat{};
  Millis time{};
  std::string once;
};
JSON_TAGGED(AddTime, "add_time", ("table", self.table, as::code), seat,
            ("ms", self.time, as::between(limits::least_added_time, limits::most_added_time)),
            ("once", self.once, defaulted, as::request_name))

struct TakeBack {
  TableCode table;
  int ply{};  // That of the game's last move, so that a move made meanwhile is not taken back too.
  std::string once;
};
JSON_TAGGED(TakeBack, "take_back", ("table", self.table, as::code),
            ("ply", self.ply, as::between(0, limits::record_moves)), ("once", self.once, defaulted, as::request_name))

// Asks for a key that makes a shared tablet the table with that number.
struct AssignTablet {
  int number{};
};
JSON_TAGGED(AssignTablet, "assign_tablet", ("number", self.number, as::between(1, limits::event_tables)))

struct RevokeTablet {
  int number{};
};
JSON_TAGGED(RevokeTablet, "revoke_tablet", ("number", self.number, as::between(1, limits::event_tables)))

// Makes another evening like this one, in the same club. If there is no club yet, it founds one.
struct RunAgain {
  Configure changes;
  bool with_guests{};
  std::optional<std::string> club_name;
  std::string key;  // As in CreateEvent.
  std::string once;
};
JSON_TAGGED(RunAgain, "run_again", (flattened, self.changes), ("with_guests", self.with_guests, defaulted),
            ("club_name", self.club_name, as::not_blank(as::Line{limits::title_characters})),
            ("key", self.key, defaulted), ("once", self.once, defaulted, as::request_name))

struct ListMembers {};
JSON_TAGGED(ListMembers, "list_members")

// Says that a guest is a member of the club whom the host knows.
struct Recognise {
  GuestNumber guest{};
  std::optional<std::string> member;  // None undoes it.
};
JSON_TAG(Recognise, "recognise")
void describe(FieldsOf<Recognise> /*type*/, auto& self, auto& field) {
  if (!field.mentions("member")) field.refuse("member", "is missing");
  field("guest", self.guest, as::positive);
  field("member", self.member, as::text(limits::key_bytes));
}

// Lets the person open the desk from any of their devices, with no secret.
struct KeepDesk {};
JSON_TAGGED(KeepDesk, "keep_desk")

struct AddSecret {};
JSON_TAGGED(AddSecret, "add_secret")

struct ReplaceSecret {};
JSON_TAGGED(ReplaceSecret, "replace_secret")

struct Delete {};
JSON_TAGGED(Delete, "delete")

}  // namespace host

using HostAction =
    std::variant<host::Open, host::Configure, host::StartRound, host::Pause, host::LastCall, host::End, host::Resume,
                 host::Announce, host::AddGuest, host::AddBots, host::RemoveBots, host::Expect, host::Approve,
                 host::Rename, host::SitOut, host::Remove, host::BringIn, host::LetBackIn, host::Pair, host::Settle,
                 host::Replay, host::PutOut, host::History, host::Export, host::AnswerRequests, host::KeepDesk,
                 host::AddSecret, host::ReplaceSecret, host::SetPicture, host::Delete, host::PauseGame,
                 host::ResumeGame, host::AddTime, host::TakeBack, host::AssignTablet, host::RevokeTablet,
                 host::RunAgain, host::ListMembers, host::Recognise, host::ConfigureClub, host::ReportClub,
                 host::ExportClub>;

// --- Commands, which go to an event that exists ---

struct OpenEvent {
  bool test{};
  bool bracket{};
  bool changes{};  // After the answer, long lists are to be sent as changes: see list_changes.hpp.
};
JSON_TAGGED(OpenEvent, "open_event", ("test", self.test, defaulted), ("bracket", self.bracket, defaulted),
            ("changes", self.changes, defaulted))

struct WatchEvent {
  bool changes{};  // As in OpenEvent.
};
JSON_TAGGED(WatchEvent, "watch_event", ("changes", self.changes, defaulted))

// Follows one view of the event as a visitor. It is the only command that also takes the event's read-only code.
struct ViewEvent {
  ViewKind show = ViewKind::games;
  int page = 1;
  std::optional<GuestNumber> guest;
  std::optional<MeetingNumber> meeting;
  PlayerId tablet;  // The server sets this, if the connection is a tablet's.

  // The standard library of an older Mac has no <=> for an optional.
  bool operator<(const ViewEvent& other) const {
    return std::tie(show, page, guest, meeting, tablet) <
           std::tie(other.show, other.page, other.guest, other.meeting, other.tablet);
  }
};
JSON_TAGGED(ViewEvent, "view_event", ("show", self.show, defaulted), ("page", self.page, defaulted, as::positive),
            ("guest", self.guest, as::positive), ("meeting", self.meeting, as::positive))

struct JoinEvent {
  std::optional<std::string> name;
  std::optional<std::string> pass;
  bool someone_else{};  // The person says that they are not any of the guests who already have this name.
};
JSON_TAGGED(JoinEvent, "join_event", ("someone_else", self.someone_else, defaulted),
            ("name", self.name, as::Name{limits::guest_name_characters}), pass)

struct AskForPlace {
  std::string name;
};
JSON_TAGGED(AskForPlace, "ask_for_place", ("name", self.name, as::guest_name))

struct ReclaimPlace {};
JSON_TAGGED(ReclaimPlace, "reclaim_place")

struct AsGuest {
  GuestAction action;
};
JSON_TAG(AsGuest, "guest")
void describe(FieldsOf<AsGuest> /*type*/, auto& self, auto& field) {
  field.one_of("action", self.action, "is not one that a guest can take");
}

struct AsHost {
  std::optional<std::string> secret;  // None for a person who has kept the desk.
  HostAction action;
};
JSON_TAG(AsHost, "host")
void describe(FieldsOf<AsHost> /*type*/, auto& self, auto& field) {
  field("secret", self.secret);
  field.one_of("action", self.action, "is not one that a host can take");
}

using EventCommand = std::variant<OpenEvent, WatchEvent, ViewEvent, JoinEvent, AskForPlace, ReclaimPlace, AsGuest,
                                  AsHost, OpenClub, AllowNaming>;

// A command, with the event or the club that it is for.
struct AtEvent {
  EventCode event;
  EventCommand command;
};

// Says whether the command is a host's, with one of these actions.
template <class... Actions>
bool is_host_action(const EventCommand& command) {
  const auto* as_host = std::get_if<AsHost>(&command);
  return as_host != nullptr && is<Actions...>(as_host->action);
}

// At an evening of a club, such a command acts on the club.
inline bool is_about_hosts(const EventCommand& command) {
  return is_host_action<host::KeepDesk, host::AddSecret, host::ReplaceSecret>(command);
}

// --- Other requests ---

struct CreateEvent {
  EventSettings settings;
  std::string key;  // The owner's key, on a server where not everyone may host.
  std::string once;
};
JSON_TAG(CreateEvent, "create_event")
void describe(FieldsOf<CreateEvent> /*type*/, auto& self, auto& field) {
  if (!field.has("title")) field.refuse("title", "is missing");
  self.settings.game = games().front()->id();
  self.settings.recap = true;
  field(flattened, self.settings);
  field("once", self.once, defaulted, as::request_name);
  field("key", self.key, defaulted);
}

struct LeaveEvent {
  EventCode event;
};
JSON_TAGGED(LeaveEvent, "leave_event", ("event", self.event, as::code))

}  // namespace request
}  // namespace pitstone
