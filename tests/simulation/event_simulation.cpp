// Simulates a hosted event, from its first guest to its last result, while the server and its store keep failing.
#include "tests/simulation/event_audit.hpp"
#include "tests/simulation/event_phone.hpp"
#include "tests/simulation/node_faults.hpp"

namespace pitstone::testing {
namespace {

class HostedEvening {
 public:
  HostedEvening(std::uint64_t seed, std::size_t nodes, Tally& tally)
      : world_({.messages_per_second = 0}, seed, nodes), chance_(~seed), tally_(tally), seed_(seed) {
    world_.store.on_stored = [this](const Change& change) {
      ledger_.stored(change);
      const auto begins_round = [](const EventEntry& entry) { return is<event_fact::RoundBegan>(entry.fact); };
      round_just_stored_ = !change.events.empty() && std::ranges::any_of(change.events.front().entries, begins_round);
    };
    ++tally_["events"];
  }

  void run() {
    // Now and then a crowd, whose rounds are paired on the other thread.
    const bool crowd = one_in(25);
    open(crowd ? limits::paired_in_place + 2 : 2 + chance_() % 6, crowd);
    for (int step = 0; step < (crowd ? 30 : 200); ++step) {
      if (one_in(8)) make_trouble();
      if (one_in(4)) act_as_host();
      for (int count = 0; count < 2; ++count) act_as_guest(guests_[chance_() % guests_.size()]);
      wall_.find_event(about("watch_event"));
      if (!tablet_.token.empty()) act_as_tablet();
      for (Node& node : world_.nodes) carry_jobs(node);
      // An arena pairs only those who have waited a few seconds.
      if (one_in(3)) let_time_pass(is_arena_ ? 5 * limits::tick : limits::tick);
    }
    repair_faults(world_);
    calm_down();
    expect_agreement();
    expect_the_evening_to_go_on();
  }

 private:
  bool one_in(std::uint64_t odds) { return chance_() % odds == 0; }
  const char* any_result() { return spellings<Result>.at(chance_() % 3); }

  Json about(const char* type, Json fields = Json::object()) const {
    fields.update({{"type", type}, {"event", code_}});
    return fields;
  }

  Json as_host(const char* action, Json fields = Json::object()) const {
    fields.update({{"secret", host_.secret}, {"action", action}});
    return about("host", std::move(fields));
  }

  void open(std::size_t guests, bool crowd) {
    const char* format = spellings<Format>.at(crowd ? 1 : seed_ % spellings<Format>.size());
    is_arena_ = format == spell(Format::arena);
    Json create{{"type", "create_event"}, {"title", "Evening"}, {"format", format}, {"games", one_in(3) ? 2 : 1}};
    if (one_in(3)) create["boards"] = {2};
    if (one_in(4)) create["tables"] = 2;
    if (one_in(3)) create["best_of"] = 2 + chance_() % 4;
    if (one_in(2)) create["clock"] = {{"initial_ms", 3'600'000}, {"increment_ms", 0}};
    host_.reconnect(true);
    host_.ask(create);
    world_.settle();
    code_ = host_.view["event"];
    watch_code_ = host_.view["watch"];
    if (one_in(2)) host_.ask(as_host("assign_tablet", {{"number", 1}}));
    world_.settle();
    wall_.reconnect(true);
    while (guests_.size() < guests) guests_.emplace_back(world_, ledger_).reconnect(true);
    if (crowd) calm_down();
  }

  // A page sends again what it has had no answer to, so a request may come twice.
  void send(EventPhone& phone, const Json& request) {
    phone.ask(request);
    if (!one_in(8)) return;
    phone.ask(request);
    ++tally_["requests doubled"];
  }

  void act_as_host() {
    if (!host_.find_event(as_host("open"))) return;
    const Json& meetings = host_.view["desk"]["meetings"];
    if (!host_.tablet_key.empty()) {
      tablet_.token = std::exchange(host_.tablet_key, {});
      tablet_.reconnect(true);
    }
    if (!tablet_.token.empty() && one_in(20)) {
      host_.ask(as_host(one_in(3) ? "revoke_tablet" : "assign_tablet", {{"number", 1}}));
    } else if (!meetings.empty() && meetings[0]["table"].is_string() && (meetings[0]["paused"] == true || one_in(3))) {
      arbitrate(meetings[0]);
    } else if (!meetings.empty() && one_in(5)) {
      send(host_, as_host("settle",
                          {{"meeting", meetings[chance_() % meetings.size()]["meeting"]}, {"result", any_result()}}));
    } else if (host_.view["phase"] == "paused" || one_in(30)) {
      send(host_, as_host(host_.view["phase"] == "paused" ? "resume" : "pause"));
    } else if (one_in(12)) {
      const auto south = 1 + chance_() % guests_.size();
      send(host_, as_host("pair", {{"south", south}, {"north", 1 + south % guests_.size()}}));
    } else {
      send(host_, as_host("start_round", {{"round", host_.view["round"].get<int>() + 1}}));
    }
  }

  void arbitrate(const Json& meeting) {
    constexpr std::array rulings{"pause_game", "add_time", "take_back"};
    const char* ruling = meeting["paused"] == true ? "resume_game" : rulings.at(chance_() % rulings.size());
    send(host_, as_host(ruling, {{"table", meeting["table"]},
                                 {"seat", "north"},
                                 {"ms", 1000},
                                 {"ply", chance_() % 2},
                                 {"once", std::to_string(chance_())}}));
  }

  void act_as_tablet() {
    if (!tablet_.find_event({{"type", "view_event"}, {"event", watch_code_}, {"show", "tablet"}})) return;
    const Json meetings = tablet_.view["meetings"];
    if (!meetings.empty() && meetings[0]["table"].is_string()) play(tablet_, meetings[0]["table"]);
  }

  void act_as_guest(EventPhone& phone) {
    if (!phone.find_event(about(phone.view.is_null() ? "join_event" : "open_event"))) return;
    const Json you = phone.view["you"];
    if (one_in(60)) return send(phone, about("guest", {{"action", one_in(2) ? "rest" : "leave"}}));
    if (you["meeting"].is_null()) {
      if (you["status"] != "waiting" || one_in(4)) send(phone, about("guest", {{"action", "ready"}, {"again", true}}));
    } else if (you["meeting"]["board"] == true) {
      send(phone, about("guest", {{"action", "report"},
                                  {"meeting", you["meeting"]["meeting"]},
                                  {"result", one_in(4) ? any_result() : "south"}}));
    } else if (you["table"].is_string()) {
      play(phone, you["table"]);
    }
  }

  void play(EventPhone& phone, const TableCode& code) {
    const Json& table = phone.table;
    if (table.is_null() || table["table"] != code) return send(phone, {{"type", "join"}, {"table", code}});
    if (table["status"] != "playing") return;
    if (one_in(3)) return send(phone, {{"type", "resign"}, {"table", code}});
    if (one_in(6)) return play_to_the_last_move(code);
    sow_if_due(phone);
  }

  void sow_if_due(EventPhone& phone) {
    const Json& table = phone.table;
    if (table["status"] != "playing" || table["legal"].empty()) return;
    if (table["you"] != table["position"]["turn"] && table["you"] != "both") return;
    phone.ask({{"type", "sow"},
               {"table", table["table"]},
               {"ply", table["ply"]},
               {"takebacks", table["takebacks"]},
               {"move", table["legal"][chance_() % table["legal"].size()]}});
  }

  // This lets a fault fall between the end of a game and the event's recording of it.
  void play_to_the_last_move(const TableCode& code) {
    for (bool moved = true; moved;) {
      moved = false;
      for (EventPhone& phone : guests_) {
        if (phone.table.is_null() || phone.table["table"] != code) continue;
        const Json before = phone.table["ply"];
        sow_if_due(phone);
        world_.settle();
        moved = moved || phone.table["ply"] != before;
      }
    }
    if (one_in(3)) kill_the_server("restarts just after a game");
  }

  void carry_jobs(Node& node) {
    if (!node.background_worker.waiting.empty() && one_in(4))
      return kill_the_server("restarts while a round was being paired");
    node.background_worker.step();
    for (int count = 0; count < 2; ++count) {
      round_just_stored_ = false;
      if (!one_in(4)) node.worker.work_one();
      if (round_just_stored_ && one_in(3)) return kill_the_server("restarts between storing a round and telling of it");
      if (one_in(2)) node.read_inbox();
      while (!one_in(4) && node.worker.report_one()) {
      }
    }
  }

  void let_time_pass(Millis time) {
    world_.disk_stalled = world_.background_stalled = true;
    world_.pass(time);
    world_.disk_stalled = world_.background_stalled = false;
  }

  void make_trouble() {
    using Commits = FaultyStore::Commits;
    if (world_.nodes.size() > 1 && one_in(4)) {
      const Node* killed = disrupt_a_node(world_, chance_, tally_);
      for (EventPhone* phone : phones()) {
        if (phone->node == killed) phone->reconnect(false);
      }
      if (killed != nullptr && tablet_.node == killed) tablet_.reconnect(false);
      return;
    }
    switch (chance_() % 10) {
      case 0: return kill_the_server("restarts");
      case 1:
        ++tally_["connections cut"];
        return (one_in(4) ? host_ : guests_[chance_() % guests_.size()]).reconnect(true);
      case 2:
        ++tally_["spells of failing commits"];
        world_.store.commits = one_in(2) ? Commits::fail : Commits::fail_after_storing;
        return;
      case 3: world_.store.reads_fail = one_in(2); return;
      case 4: return let_time_pass(Millis(chance_() % 1500));
      default: repair_faults(world_);
    }
  }

  void kill_the_server(const char* when) {
    ++tally_[when];
    world_.restart(1min);
    expect_whole_rounds(world_, code_);
    for (EventPhone* phone : phones()) phone->reconnect(false);
    if (!tablet_.token.empty()) tablet_.reconnect(false);
  }

  std::vector<EventPhone*> phones() {
    std::vector<EventPhone*> all{&host_, &wall_};
    for (EventPhone& guest : guests_) all.push_back(&guest);
    return all;
  }

  Json opening_for(const EventPhone& phone) const {
    return &phone == &host_ ? as_host("open") : about(&phone == &wall_ ? "watch_event" : "open_event");
  }

  // Nobody asks for a fresh view here unless they know that they need to.
  void calm_down() {
    world_.pass(2 * limits::housekeeping_interval);
    for (int round = 0;; ++round) {
      require(round < 20, "someone cannot get back to the event");
      bool all_there = true;
      for (EventPhone* phone : phones()) {
        const bool newcomer = phone != &wall_ && phone->view.is_null() && host_.view["phase"] != "ended";
        all_there = phone->find_event(newcomer ? about("join_event") : opening_for(*phone)) && all_there;
      }
      world_.pass(2 * limits::presence_interval);
      if (all_there) return;
    }
  }

  void expect_agreement() {
    // An arena would go on pairing while its views are being compared.
    if (is_arena_) host_.ask(as_host("pause"));
    if (is_arena_) world_.pass(2 * limits::presence_interval);
    expect_whole_rounds(world_, code_);
    const Event event = world_.real_store.load_event(code_).value();
    auto points = expect_results_to_count_once(world_.real_store, event);
    for (const Json& row : wall_.view["wall"]["standings"]) {
      require(row["points"] == points[row["guest"]], "the standings disagree with the results");
    }
    for (EventPhone* phone : phones()) {
      Json pushed = phone->view;
      phone->ask(opening_for(*phone));
      if (world_.nodes.size() > 1) world_.settle();
      for (const char* field : {"seq", "re", "host_secret", "ends_in_ms"}) pushed[field] = phone->view[field];
      require(phone->unanswered.empty() && pushed == phone->view, "a viewer did not converge on the stored event");
      if (phone->table.is_null()) continue;
      const bool over = event.meeting(phone->table["event"]["meeting"]).over();
      require(!over || phone->table["status"] == "over", "a game outlived its meeting");
    }
    tally_["rounds begun"] += event.round;
    for (const Meeting& meeting : event.meetings) {
      if (meeting.how) ++tally_["meetings ended: " + std::string(spell(*meeting.how))];
      if (is_arena_) ++tally_["meetings in arenas"];
      if (event.settings.best_of) tally_["games of matches"] += static_cast<int>(meeting.games.size());
      if (meeting.on_tablet()) tally_["games on tablets"] += static_cast<int>(meeting.games.size());
    }
  }

  void expect_the_evening_to_go_on() {
    host_.ask(as_host("end"));
    world_.pass(2 * limits::presence_interval);
    require(wall_.view["phase"] == "ended", "an event hangs");
    for (const Json& meeting : wall_.view["wall"]["meetings"]) require(meeting["status"] == "over", "a meeting hangs");
  }

  Ledger ledger_;
  World world_;
  std::mt19937_64 chance_;
  Tally& tally_;
  std::uint64_t seed_;
  bool is_arena_ = false;
  EventCode code_;
  EventPhone host_{world_, ledger_};
  EventPhone wall_{world_, ledger_};
  EventPhone tablet_{world_, ledger_};
  WatchCode watch_code_;
  std::deque<EventPhone> guests_;
  bool round_just_stored_ = false;
};

}  // namespace

void simulate_event(std::uint64_t seed, std::size_t nodes, Tally& tally) { HostedEvening(seed, nodes, tally).run(); }

}  // namespace pitstone::testing
