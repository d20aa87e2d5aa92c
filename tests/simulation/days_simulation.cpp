// Simulates weeks of games by days, between friends who open their page only to move or talk. The server is restarted
// throughout. With an odd seed, commits, nodes and pushes also fail.
#include "server/store/maintenance.hpp"
#include "tests/simulation/node_faults.hpp"
#include "tests/simulation/simulated_page.hpp"

namespace pitstone::testing {
namespace {

constexpr int days_simulated = 12;
constexpr Millis day_step = 6h;  // It is shorter than the time between any reminder and its deadline.

class DistantFriend final : public SimulatedPage {
 public:
  DistantFriend(World& world, Ledger& ledger)
      : SimulatedPage(world, {"board", "steps", "start", "landings"}), world_(world), ledger_(ledger) {}

  // Gives the answer, which may be an error.
  Json request(const char* type, Json fields = Json::object()) {
    fields["type"] = type;
    if (!table.empty()) fields["table"] = table;
    answer_ = nullptr;
    ask(std::move(fields));
    world_.settle();
    require(!answer_.is_null(), "a request was never answered");
    return answer_;
  }

  bool open_page() {
    connect(true);
    const Json welcome = request("hello", {{"protocol", 1}, {"token", token}});
    if (welcome["type"] != "welcome") return false;
    require(token.empty() || welcome["token"] == token, "someone lost their identity");
    token = welcome["token"];
    player = welcome["player"];
    return true;
  }

  void close_page() {
    hang_up(true);
    world_.settle();
  }

  PlayerId player;
  TableCode table;

 private:
  void on_message(Json message) override {
    if (message.contains("seq")) ledger_.told(message["table"], message["seq"]);
    if (message["type"] == "sown") {
      ledger_.acknowledged({message["table"], message["takebacks"], message["ply"], message["move"]}, message["seq"]);
    }
    if (message.contains("re")) answer_ = std::move(message);
  }

  World& world_;
  Ledger& ledger_;
  Json answer_;
};

class Weeks {
 public:
  Weeks(std::uint64_t seed, std::size_t nodes, Tally& tally)
      : world_({.messages_per_second = 0}, seed, nodes), chance_(~seed), tally_(tally), has_faults_(seed % 2 == 1) {
    world_.send_pushes();
    world_.store.on_stored = [this](const Change& change) { ledger_.stored(change); };
  }

  void run() {
    for (const int days : {1, 3, 7}) seat_two_friends(days);
    for (Millis passed{}; passed < days_simulated * 24h; passed += day_step) {
      for (DistantFriend& each : friends_) {
        if (one_in(3)) visit(each);
      }
      if (world_.nodes.size() > 1 && one_in(6)) restart_a_node();
      world_.skip(day_step);
      if (has_faults_ && one_in(4)) cause_a_fault();
      world_.pass(limits::due_check + 1s);
      repair_faults(world_);
      if (!world_.service().ready()) world_.pass(2 * limits::housekeeping_interval);
    }
    world_.pass(limits::node_lease + 2 * limits::due_check);
    require(world_.real_store.due_rooms({Millis(world_.database.integer("SELECT play_ms FROM server")) - 1min})
                .tables.empty(),
            "a reminder or a timeout never came");
    for (const auto& [code, table] : ledger_.audit(world_.real_store)) audit(code);
    require(check(world_.database, [](const std::string& /*problem*/) {}).problems == 0, "the store fails its check");
    tally_["moves acknowledged"] += ledger_.acknowledged_moves();
  }

 private:
  bool one_in(std::uint64_t odds) { return chance_() % odds == 0; }

  void seat_two_friends(int days) {
    TableCode code;
    for (const bool creates : {true, false}) {
      DistantFriend& each = friends_.emplace_back(world_, ledger_);
      each.open_page();
      each.request(
          "subscribe_push",
          {{"endpoint", "fake:" + each.player}, {"p256dh", "k"}, {"auth", "s"}, {"site", "https://a.example"}});
      if (creates) code = each.request("create", {{"game", "kalah"}, {"clock", {{"days", days}}}})["table"];
      each.table = code;
      each.request("join");
      // A table at which nobody has moved would be erased a week after it was called off.
      if (creates) ledger_.asked({code, 0, 0, "A"});
      if (creates) each.request("sow", {{"ply", 0}, {"move", "A"}, {"before_start", true}});
      each.close_page();
    }
    world_.pass(limits::tick);
  }

  void visit(DistantFriend& visitor) {
    const bool commits_fail = has_faults_ && one_in(10);
    Json view = visitor.open_page() ? visitor.request("watch") : Json{{"type", "error"}};
    if (view["type"] == "table" && view["rematch"].is_string()) {
      visitor.table = view["rematch"];
      view = visitor.request("watch");
    }
    if (commits_fail)
      world_.store.commits = one_in(2) ? FaultyStore::Commits::fail : FaultyStore::Commits::fail_after_storing;
    if (view["type"] == "table") act(visitor, view);
    visitor.close_page();
    repair_faults(world_);
    world_.pass(commits_fail ? 2 * limits::housekeeping_interval : 2 * limits::tick);
  }

  void act(DistantFriend& visitor, Json view) {
    if (view["status"] == "over") return static_cast<void>(visitor.request("offer", {{"what", "rematch"}}));
    require(visitor.request("claim")["type"] == "error", "a game by days was claimed");
    if (one_in(4)) visitor.request("say", {{"text", "Good morning"}});
    const Json seat = view["you"];
    for (int ply = view["ply"]; view["type"] != "error" && view["position"]["turn"] == seat; ++ply) {
      const Json move = view["legal"][chance_() % view["legal"].size()];
      ledger_.asked({visitor.table, 0, ply, move});
      view = visitor.request("sow", {{"ply", ply}, {"move", move}});
    }
  }

  void restart_a_node() {
    ++tally_["nodes restarted"];
    world_.restart(world_.nodes[chance_() % world_.nodes.size()]);
    world_.pass(limits::node_lease + 1s);
  }

  void cause_a_fault() {
    ++tally_["faults"];
    if (one_in(3)) return world_.push_service.next_answers.push_back({one_in(2) ? 503 : 0});
    if (world_.nodes.size() > 1 && one_in(2)) return static_cast<void>(disrupt_a_node(world_, chance_, tally_));
    world_.store.commits = one_in(2) ? FaultyStore::Commits::fail : FaultyStore::Commits::fail_after_storing;
  }

  // Works out from the journal alone what each player should have been sent, and that nobody lost early.
  void audit(const TableCode& code) {
    std::map<std::pair<PlayerId, std::string>, int> expected;
    Table table{.code = code};
    Millis move_began{};
    const StoredTable stored = world_.real_store.load_table(code).value();
    for (const Entry& entry : stored.entries) {
      const Table before = table;
      pitstone::apply(table, entry);
      if (is<fact::Reminded>(entry.fact)) ++expected[{*table.holder(*table.turn()), "time_low"}];
      if (is<fact::Moved>(entry.fact) && table.status() == Status::playing && table.turn() != before.turn())
        ++expected[{*table.holder(*table.turn()), "your_turn"}];
      if (is<fact::Seated, fact::Moved>(entry.fact)) move_began = entry.at.play;
      if (!is<fact::Ended>(entry.fact)) continue;
      ++tally_["games ended: " + table.ending->reason];
      require(entry.at.play - move_began >= table.setup.clock->initial, "a game ended before its days were up");
      require(has_faults_ || before.reminded, "time ran out with no reminder");
    }
    for (const auto& push : world_.push_service.received) {
      if (!push.accepted || push.news["table"] != code ||
          (push.news["kind"] != "time_low" && push.news["kind"] != "your_turn"))
        continue;
      ++tally_["pushes: " + push.news["kind"].get<std::string>()];
      require(--expected[{push.endpoint.substr(std::string_view("fake:").size()), push.news["kind"]}] >= 0,
              "a notification was sent twice");
    }
    for (const auto& [what, unsent] : expected) require(has_faults_ || unsent == 0, "a notification was never sent");
  }

  Ledger ledger_;
  World world_;
  std::mt19937_64 chance_;
  Tally& tally_;
  bool has_faults_;
  std::deque<DistantFriend> friends_;
};

}  // namespace

void simulate_days(std::uint64_t seed, std::size_t nodes, Tally& tally) { Weeks(seed, nodes, tally).run(); }

}  // namespace pitstone::testing
