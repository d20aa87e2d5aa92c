// Simulates a few tables whose players move, offer and reconnect while the server and its store keep failing.
#include "tests/simulation/simulation.hpp"

#include "server/store/maintenance.hpp"
#include "tests/simulation/node_faults.hpp"
#include "tests/simulation/phone.hpp"

namespace pitstone::testing {
namespace {

constexpr int steps_of_trouble = 150;
// Longer than all the time for which the server is up and well in one evening, and shorter than any outage.
constexpr Millis ample_clock = 120s;
constexpr Millis long_outage = 130s;

class Evening {
 public:
  Evening(std::uint64_t seed, std::size_t nodes, Tally& tally)
      : world_({.messages_per_second = 0}, seed, nodes), chance_(~seed), tally_(tally) {
    world_.store.on_stored = [this](const Change& change) { ledger_.stored(change); };
    ++tally_["evenings"];
  }

  void run() {
    open_tables();
    if (one_in(4)) play_towards_the_end();
    for (int step = 0; step < steps_of_trouble; ++step) {
      if (one_in(7)) make_trouble();
      act(any_phone());
      for (Phone& phone : phones_) carry_messages(phone);
      for (Node& node : world_.nodes) {
        if (!one_in(4)) node.worker.work_one();
        if (one_in(2)) node.read_inbox();
        while (!one_in(4) && node.worker.report_one()) {
        }
      }
    }
    repair_faults(world_);
    calm_down();
    expect_agreement();
    expect_play_to_go_on();
    if (world_.nodes.size() > 1) expect_no_charge_for_a_lost_node();
    require(check(world_.database, [](const std::string& /*problem*/) {}).problems == 0, "the store fails its check");
    tally_["moves acknowledged"] += ledger_.acknowledged_moves();
  }

 private:
  bool one_in(std::uint64_t odds) { return chance_() % odds == 0; }
  Phone& any_phone() { return phones_[chance_() % phones_.size()]; }

  // One table with two players, a second tab and a watcher, and one played on a single device.
  void open_tables() {
    for (int count = 0; count < 5; ++count) phones_.emplace_back(world_, ledger_);
    Phone& creator = phones_[0];
    create_on(creator, "friend");
    create_on(phones_[4], "local");
    phones_[2].token = creator.token;
    phones_[3].plays = false;
    for (const int index : {1, 2, 3}) {
      phones_[index].table = creator.table;
      phones_[index].reconnect(true);
    }
  }

  void create_on(Phone& phone, const char* opponent) {
    Json create{{"type", "create"}, {"game", one_in(2) ? "kalah" : "kalah-standard"}, {"opponent", opponent}};
    if (!one_in(3)) create["clock"] = {{"initial_ms", one_in(3) ? 1000 : ample_clock.count()}, {"increment_ms", 0}};
    phone.reconnect(true);
    phone.outgoing.push_back(std::move(create));
    exchange_everything();
  }

  // This lets a fault fall on the last move of a game.
  void play_towards_the_end() {
    calm_down();
    const Json& view = phones_[0].view;
    while (view["status"] == "playing" &&
           view["position"]["stores"][0].get<int>() + view["position"]["stores"][1].get<int>() < 36) {
      phones_[phones_[0].may_move() ? 0 : 1].sow(chance_());
      exchange_everything();
    }
  }

  void act(Phone& phone) {
    if (!phone.find_table() || phone.view["you"].is_null()) return;
    const auto ask = [&](const char* type, const Json& what) {
      phone.outgoing.push_back({{"type", type}, {"table", phone.table}, {"what", what}});
    };
    if (const Json& offers = phone.view["offers"]; !offers.empty() && one_in(2)) {
      ask(one_in(4) ? "decline" : "accept", offers[0]["what"]);
    } else if (phone.view["status"] == "over") {
      ask("offer", "rematch");
    } else if (one_in(14)) {
      ask(one_in(8) ? "resign" : "offer", one_in(6) ? "draw" : "takeback");
    } else if (phone.may_move()) {
      phone.sow(chance_());
    }
  }

  void carry_messages(Phone& phone) {
    if (!phone.outgoing.empty() && one_in(3)) return;
    if (!phone.outgoing.empty() && phone.outgoing.front()["type"] != "hello" && one_in(5)) {
      const Json request = phone.outgoing.front();
      if (one_in(4)) {
        phone.outgoing.pop_front();
        ++tally_["requests dropped"];
      } else if (one_in(2)) {
        phone.outgoing.push_front(request);
        ++tally_["requests doubled"];
      } else {
        late_.emplace_back(&phone, request);
      }
    }
    phone.deliver_next();
    while (!one_in(4) && phone.read_next()) {
    }
  }

  void make_trouble() {
    using Commits = FaultyStore::Commits;
    if (world_.nodes.size() > 1 && one_in(4)) {
      const Node* killed = disrupt_a_node(world_, chance_, tally_);
      for (Phone& phone : phones_) {
        if (phone.node == killed) phone.reconnect(false);
      }
      return;
    }
    switch (chance_() % 12) {
      case 0: return kill_the_server();
      case 1: ++tally_["connections cut"]; return any_phone().reconnect(true);
      case 2:
        ++tally_["spells of failing commits"];
        world_.store.commits = one_in(2) ? Commits::fail : Commits::fail_after_storing;
        if (one_in(6)) world_.pass(long_outage);
        return;
      case 3: world_.store.reads_fail = one_in(2); return;
      case 4:
      case 5: return deliver_late();
      case 6:
      case 7:
        world_.disk_stalled = true;
        world_.pass(Millis(chance_() % 1500));
        world_.disk_stalled = false;
        return;
      default: repair_faults(world_);
    }
  }

  void deliver_late() {
    if (late_.empty()) return;
    const auto& [phone, request] = late_[chance_() % late_.size()];
    phone->deliver(request);
    ++tally_["requests delivered late"];
  }

  void kill_the_server() {
    ++tally_[world_.worker.finished.empty() ? "restarts" : "restarts between a job and its answer"];
    world_.restart(long_outage);
    for (Phone& phone : phones_) phone.reconnect(false);
  }

  void exchange_everything() {
    for (bool moving = true; moving;) {
      moving = false;
      for (Phone& phone : phones_) {
        while (phone.deliver_next() || phone.read_next()) moving = true;
      }
      for (Node& node : world_.nodes) moving = node.worker.step() || node.read_inbox() || moving;
    }
  }

  // Nobody reconnects or asks for a fresh table here unless they know that they need to.
  void calm_down() {
    exchange_everything();
    world_.pass(3 * limits::housekeeping_interval);
    for (int round = 0;; ++round) {
      require(round < 100, "someone cannot get back to their table");
      exchange_everything();
      bool all_there = true;
      for (Phone& phone : phones_) all_there = phone.find_table() && all_there;
      if (all_there) return;
    }
  }

  void expect_agreement() {
    const auto tables = ledger_.audit(world_.real_store);
    for (Phone& phone : phones_) {
      const Table& truth = tables.at(phone.table);
      std::string moves;
      for (const MoveRecord& record : truth.history) moves += record.move;
      require(phone.unanswered.empty(), "a request was never answered");
      require(phone.view["seq"] == truth.seq && phone.moves == moves &&
                  phone.view["position"]["pits"] == Json(truth.play->position().pits) &&
                  phone.view["status"] == Json(spell(truth.status())),
              "a viewer did not converge on the stored table");
    }
    for (const auto& [code, table] : tables) {
      tally_["takebacks"] += table.takebacks;
      if (table.rematch) ++tally_["rematches"];
      if (!table.ending) continue;
      ++tally_["games ended: " + table.ending->reason];
      require(table.ending->reason != "timeout" || table.setup.clock->initial < ample_clock,
              "someone lost on time because of the server");
    }
  }

  void expect_play_to_go_on() {
    for (Phone& phone : phones_) {
      if (!phone.may_move()) continue;
      const Json seq = phone.view["seq"];
      phone.sow(chance_());
      exchange_everything();
      require(phone.view["seq"] > seq, "a game hangs");
    }
  }

  // The players' node is cut off or dies in the middle of a timed game. As behind a balancer, pages leave one that is
  // cut off when it sends them away, and one that is dead only once they have noticed its silence.
  void expect_no_charge_for_a_lost_node() {
    Phone& mover = start_timed_game();
    Node& lost = *mover.node;
    const auto time_left = [&] {
      const Table table = applied({}, world_.real_store.load_table(mover.table).value().entries);
      require(!table.ending, "someone lost on time because their node was lost");
      return table.time_left(world_.cluster.play)[*table.turn()];
    };
    const Millis before = time_left();
    const bool dies = one_in(2);
    ++tally_[dies ? "nodes killed under a running clock" : "nodes cut off under a running clock"];
    (dies ? lost.frozen : lost.shared_store->cut) = true;
    world_.pass(Millis(3000 + chance_() % 12'000));
    require(dies || lost.service->is_cut_off(), "a node that was cut off kept its players");
    if (dies) world_.restart(lost);
    for (Phone& phone : phones_) {
      if (phone.node != &lost) continue;
      for (bool noticed = !dies; phone.node == &lost; noticed = true) phone.reconnect(noticed);
    }
    exchange_everything();
    for (Phone& phone : phones_) phone.find_table();
    exchange_everything();
    const Millis after = time_left();
    require(before - after <= limits::longest_quiet + 2 * limits::node_heartbeat,
            "someone was charged while their node was lost");

    repair_faults(world_);
    world_.pass(limits::shortest_grace + 3s);
    require(time_left() < after - 1s, "clocks did not start again once everyone was back");
  }

  // Gives the phone whose clock is running.
  Phone& start_timed_game() {
    Phone& south = phones_.emplace_back(world_, ledger_);
    Phone& north = phones_.emplace_back(world_, ledger_);
    south.reconnect(true);
    south.outgoing.push_back(
        {{"type", "create"}, {"game", "kalah"}, {"clock", {{"initial_ms", 60'000}, {"increment_ms", 0}}}});
    exchange_everything();
    north.table = south.table;
    north.reconnect(true);
    calm_down();
    world_.pass(limits::stranded_wait + limits::longest_grace);
    for (Phone* phone : {&south, &north}) {
      phone->sow(0);
      exchange_everything();
    }
    return south;
  }

  Ledger ledger_;
  World world_;
  std::mt19937_64 chance_;
  Tally& tally_;
  std::deque<Phone> phones_;
  std::vector<std::pair<Phone*, Json>> late_;
};

}  // namespace

void simulate_tables(std::uint64_t seed, std::size_t nodes, Tally& tally) { Evening(seed, nodes, tally).run(); }

}  // namespace pitstone::testing
