#include <algorithm>
#include <set>

#include "protocol/decode_fields.hpp"

namespace pitstone {
namespace {

int read_number(const JsonFields& fields, const char* key, int most = std::numeric_limits<int>::max()) {
  return static_cast<int>(fields.integer(key, 1, most));
}

std::string read_guest_name(const JsonFields& fields, const char* key) {
  return unless_blank(key, clean_name(fields.text(key), limits::guest_name_characters));
}

std::vector<int> read_boards(const JsonFields& fields) {
  auto boards = fields.list("boards", limits::event_tables, [](const JsonFields& item, const char* key) {
    return read_number(item, key, limits::event_tables);
  });
  std::ranges::sort(boards);
  boards.erase(std::unique(boards.begin(), boards.end()), boards.end());
  return boards;
}

std::vector<GuestNumber> read_seeds(const JsonFields& fields) {
  auto seeds = fields.list("seeds", limits::seeds, [](const JsonFields& item, const char* key) {
    return read_number(item, key, limits::guests);
  });
  if (std::set(seeds.begin(), seeds.end()).size() < seeds.size()) JsonFields::refuse("seeds", "names a guest twice");
  return seeds;
}

std::vector<std::string> read_prompts(const JsonFields& fields) {
  return fields.list("prompts", limits::prompts, [](const JsonFields& item, const char* key) {
    return unless_blank(key, read_line(item, key, limits::prompt_characters));
  });
}

// What is absent or null keeps its default.
EventSettings read_settings(const JsonFields& fields) {
  EventSettings settings{.game = std::string((fields.has("game") ? read_game(fields) : games().front())->id()),
                         .clock = read_clock(fields)};
  if (fields.has("title")) settings.title = unless_blank("title", read_line(fields, "title", limits::title_characters));
  if (fields.has("welcome")) settings.welcome = read_line(fields, "welcome", limits::notice_characters);
  if (fields.has("format")) settings.format = fields.word<Format>("format");
  if (fields.has("games")) settings.games = read_number(fields, "games", 2);
  if (fields.has("rounds")) settings.rounds = read_number(fields, "rounds", limits::swiss_rounds);
  if (fields.has("seeds")) settings.seeds = read_seeds(fields);
  if (fields.has("time_limit_ms")) {
    settings.time_limit = fields.millis("time_limit_ms", limits::shortest_time_limit, limits::longest_event_wait);
  }
  if (fields.has("break_ms")) {
    settings.round_break = fields.millis("break_ms", limits::shortest_round_break, limits::longest_event_wait);
  }
  if (fields.has("tables")) settings.tables = read_number(fields, "tables", limits::event_tables);
  if (fields.has("boards")) settings.boards = read_boards(fields);
  if (fields.has("hide_scores")) settings.hide_scores = fields.flag("hide_scores");
  if (fields.has("approve_names")) settings.approve_names = fields.flag("approve_names");
  if (fields.has("locked")) settings.locked = fields.flag("locked");
  if (fields.has("show_landings")) settings.show_landings = fields.flag("show_landings");
  if (fields.has("wall_evaluation")) settings.wall_evaluation = fields.flag("wall_evaluation");
  if (fields.has("talk")) settings.talk = fields.flag("talk");
  if (fields.has("prompts")) settings.prompts = read_prompts(fields);
  if (fields.has("featured")) settings.featured = read_number(fields, "featured", limits::event_tables);
  if (fields.has("address")) settings.address = fields.text("address", limits::qr_bytes);
  return settings;
}

template <class T>
constexpr bool is_optional = false;
template <class T>
constexpr bool is_optional<std::optional<T>> = true;

request::host::Configure read_configure(const JsonFields& fields) {
  request::host::Configure configure{.values = read_settings(fields)};
  for_each_setting([&]<class T>(const char* key, T EventSettings::* /*member*/) {
    if (is_optional<T> ? fields.mentions(key) : fields.has(key)) configure.keys.emplace_back(key);
  });
  return configure;
}

request::CreateEvent read_create_event(const JsonFields& fields) {
  if (!fields.has("title")) JsonFields::refuse("title", "is missing");
  request::CreateEvent create{.settings = read_settings(fields), .once = read_once(fields)};
  if (fields.has("key")) create.key = fields.text("key");
  return create;
}

bool read_flag(const JsonFields& fields, const char* key, bool otherwise = false) {
  return fields.has(key) ? fields.flag(key) : otherwise;
}

request::GuestAction read_guest_action(const JsonFields& fields) {
  using namespace request::guest;
  const std::string_view action = fields.text("action");
  if (action == "ready") return Ready{read_flag(fields, "again")};
  if (action == "rest") return Rest{};
  if (action == "leave") return Leave{};
  if (action == "skip") return Skip{read_number(fields, "meeting")};
  if (action == "seated") return Seated{read_number(fields, "meeting")};
  if (action == "report") return Report{read_number(fields, "meeting"), fields.word<Result>("result")};
  JsonFields::refuse("action", "is not one that a guest can take");
}

request::host::Settle read_settle(const JsonFields& fields) {
  // Calling a meeting off must be meant.
  if (!fields.mentions("result")) JsonFields::refuse("result", "is missing");
  request::host::Settle settle{.meeting = read_number(fields, "meeting")};
  if (fields.has("result")) settle.result = fields.word<Result>("result");
  return settle;
}

request::host::Pair read_pair(const JsonFields& fields) {
  const PerSeat<GuestNumber> guests{read_number(fields, "south"), read_number(fields, "north")};
  if (guests.south == guests.north) JsonFields::refuse("north", "must be another guest than \"south\"");
  return {guests};
}

request::host::AnswerRequests read_answer(const JsonFields& fields) {
  const auto number = [](const JsonFields& item, const char* key) { return read_number(item, key); };
  request::host::AnswerRequests answer{fields.list("requests", limits::guests, number), fields.flag("accept")};
  if (!fields.has("guest")) return answer;
  if (answer.requests.size() != 1) JsonFields::refuse("guest", "can only go with one request");
  answer.place = read_number(fields, "guest");
  return answer;
}

request::HostAction read_host_action(const JsonFields& fields) {
  using namespace request::host;
  const auto guest = [&] { return read_number(fields, "guest"); };
  const auto number = [](const JsonFields& item, const char* key) { return read_number(item, key); };
  const std::string_view action = fields.text("action");
  if (action == "open") return Open{};
  if (action == "configure") return read_configure(fields);
  if (action == "start_round") return fields.has("round") ? StartRound{number(fields, "round")} : StartRound{};
  if (action == "pause") return Pause{};
  if (action == "last_call") return LastCall{};
  if (action == "end") return End{};
  if (action == "resume") return Resume{};
  if (action == "announce") return Announce{read_line(fields, "text", limits::notice_characters)};
  if (action == "add_guest") return AddGuest{read_guest_name(fields, "name"), read_once(fields)};
  if (action == "add_bots") {
    return AddBots{fields.has("count") ? read_number(fields, "count", limits::event_bots) : 1, read_level(fields),
                   read_once(fields)};
  }
  if (action == "remove_bots") return RemoveBots{};
  if (action == "expect") {
    return Expect{fields.list("names", limits::guests, read_guest_name), read_flag(fields, "preview")};
  }
  if (action == "approve") {
    return Approve{fields.list("guests", limits::guests, number), read_flag(fields, "approved", true)};
  }
  if (action == "rename") return Rename{guest(), read_guest_name(fields, "name")};
  if (action == "sit_out") return SitOut{guest()};
  if (action == "remove") return Remove{guest()};
  if (action == "bring_in") return BringIn{guest()};
  if (action == "let_back_in") return LetBackIn{guest()};
  if (action == "pair") return read_pair(fields);
  if (action == "settle") return read_settle(fields);
  if (action == "replay") return Replay{number(fields, "meeting")};
  if (action == "put_out") return PutOut{number(fields, "meeting")};
  if (action == "history") return History{guest()};
  if (action == "export") return Export{fields.word<ExportKind>("file")};
  if (action == "answer_requests") return read_answer(fields);
  if (action == "keep_desk") return KeepDesk{};
  if (action == "add_secret") return AddSecret{};
  if (action == "replace_secret") return ReplaceSecret{};
  if (action == "delete") return Delete{};
  JsonFields::refuse("action", "is not one that a host can take");
}

request::JoinEvent read_join(const JsonFields& fields) {
  request::JoinEvent join{.someone_else = read_flag(fields, "someone_else")};
  if (fields.has("name")) join.name = clean_name(fields.text("name"), limits::guest_name_characters);
  if (fields.has("pass")) join.pass = fields.text("pass");
  return join;
}

}  // namespace

std::optional<Request> read_event_request(std::string_view type, const JsonFields& fields) {
  using namespace request;
  const auto code = [&] { return normal_code(fields.text("event")); };
  if (type == "create_event") return read_create_event(fields);
  if (type == "open_event") return AtEvent{code(), OpenEvent{read_flag(fields, "test"), read_flag(fields, "bracket")}};
  if (type == "watch_event") return AtEvent{code(), WatchEvent{}};
  if (type == "join_event") return AtEvent{code(), read_join(fields)};
  if (type == "ask_for_place") return AtEvent{code(), AskForPlace{read_guest_name(fields, "name")}};
  if (type == "reclaim_place") return AtEvent{code(), ReclaimPlace{}};
  if (type == "leave_event") return LeaveEvent{code()};
  if (type == "guest") return AtEvent{code(), AsGuest{read_guest_action(fields)}};
  if (type == "host") {
    const auto secret = fields.has("secret") ? std::optional(fields.text("secret")) : std::nullopt;
    return AtEvent{code(), AsHost{secret, read_host_action(fields)}};
  }
  return std::nullopt;
}

}  // namespace pitstone
