// People who link devices, lose keys and ask for seats at one table and one event, beside strangers who try it all.
#include "server/store/maintenance.hpp"
#include "tests/simulation/consents.hpp"
#include "tests/simulation/device.hpp"
#include "tests/simulation/node_faults.hpp"

namespace pitstone::testing {
namespace {

class LostKeys {
 public:
  LostKeys(std::uint64_t seed, std::size_t nodes, Tally& tally)
      : world_({.messages_per_second = 0}, seed, nodes), chance_(~seed), tally_(tally), consents_(tally) {
    // The service would take an exception for a failed commit, so a broken promise is kept for later.
    world_.store.on_stored = [this](const Change& change) {
      try {
        consents_.stored(change);
      } catch (const std::logic_error&) {
        if (!broken_promise_) broken_promise_ = std::current_exception();
      }
    };
    ++tally_["runs"];
  }

  void run() {
    open();
    for (int step = 0; step < 250; ++step) {
      if (one_in(12)) make_trouble();
      if (one_in(6)) act_as_host();
      act(any_device());
      for (Node& node : world_.nodes) {
        for (int count = 0; count < 4; ++count) {
          if (!one_in(4)) node.worker.work_one();
          if (one_in(2)) node.read_inbox();
          if (!one_in(4)) node.worker.report_one();
        }
      }
      if (one_in(8)) world_.pass(limits::tick);
    }
    repair_faults(world_);
    calm_down();
    expect_agreement();
  }

 private:
  bool one_in(std::uint64_t odds) { return chance_() % odds == 0; }
  Device& any_device() { return devices_[chance_() % devices_.size()]; }
  Json at_table(const char* type, Json fields = Json::object()) const {
    fields.update({{"type", type}, {"table", table_}});
    return fields;
  }
  Json at_event(const char* type, Json fields = Json::object()) const {
    fields.update({{"type", type}, {"event", event_}});
    return fields;
  }

  void ask_and_wait(Device& device, const Json& request) {
    device.ask(request);
    world_.settle();
  }

  void open() {
    host_.reconnect(true);
    while (devices_.size() < 6) devices_.emplace_back(world_).reconnect(true);
    ask_and_wait(host_, {{"type", "create_event"}, {"title", "Evening"}});
    event_ = host_.latest["event"]["event"];
    ask_and_wait(host_, at_event("host", {{"action", "keep_desk"}, {"secret", host_.latest["event"]["host_secret"]}}));
    ask_and_wait(devices_[0], {{"type", "create"}, {"game", "kalah"}});
    table_ = devices_[0].latest["table"]["table"];
    ask_and_wait(devices_[1], at_table("join"));
    ask_and_wait(devices_[0], at_event("join_event", {{"name", "Ama"}}));
    ask_and_wait(devices_[2], at_event("join_event", {{"name", "Bo"}}));
  }

  // Says whether it is welcomed and has no question open.
  static bool is_ready(Device& device) {
    if (device.unanswered.empty() && device.player.empty()) device.reconnect(true);
    return device.unanswered.empty() && !device.player.empty();
  }

  void act_as_host() {
    if (!is_ready(host_)) return;
    const Json requests = host_.latest["event"]["desk"]["requests"];
    if (requests.empty()) return host_.ask(at_event("host", {{"action", "open"}}));
    const int number = requests[chance_() % requests.size()]["request"];
    const bool accept = !one_in(3);
    if (accept) consents_.accepted_by_host.insert(number);
    host_.ask(at_event("host", {{"action", "answer_requests"}, {"requests", {number}}, {"accept", accept}}));
  }

  // Everyone tries everything, whether or not they have the right.
  void act(Device& device) {
    if (!is_ready(device)) return;
    const auto small_number = [&] { return static_cast<int>(1 + chance_() % 4); };
    switch (chance_() % 16) {
      case 0: return device.ask(at_table("ask_for_seat", {{"seat", one_in(2) ? "south" : "north"}}));
      case 1:
      case 2: return answer_at_table(device, small_number());
      case 3:
      case 4: return device.ask(at_table(one_in(3) ? "leave" : "join"));
      case 5: return device.ask(one_in(2) ? at_table("reclaim") : at_event("reclaim_place"));
      case 6: return pass_seat(device);
      case 7: return sow(device);
      case 8: return device.ask(at_event("ask_for_place", {{"name", one_in(2) ? "Ama" : "Bo"}}));
      case 9:
        return device.ask(
            at_event("host", {{"action", "answer_requests"}, {"requests", {small_number()}}, {"accept", true}}));
      case 10: return device.ask({{"type", one_in(4) ? "make_recovery_key" : "make_device_link"}});
      case 11:
      case 12: return use_key_of(any_device(), device);
      case 13: return approve(device);
      case 14: return one_in(3) ? sign_one_out(device) : device.ask(at_event("open_event"));
      default:
        if (!one_in(4)) return approve(device);
        ++tally_["keys lost"];
        device.token.clear();
        device.latest.clear();
        device.reconnect(true);
    }
  }

  void answer_at_table(Device& device, int number) {
    const bool accept = !one_in(5);
    if (accept) consents_.accepted_at_table.emplace(number, device.player);
    device.ask(at_table("answer_request", {{"request", number}, {"accept", accept}}));
  }

  void pass_seat(Device& giver) {
    Device& receiver = any_device();
    if (!giver.latest.contains("seat_pass") || !is_ready(receiver)) return giver.ask(at_table("carry_seat"));
    consents_.passed.emplace(giver.latest["seat_pass"]["maker"], receiver.player);
    receiver.ask(at_table("use_pass", {{"pass", giver.latest.extract("seat_pass").mapped()["pass"]}}));
  }

  void sow(Device& device) {
    Json table = device.latest["table"];
    if (table.is_null() || table["legal"].empty()) return device.ask(at_table("watch"));
    device.ask(at_table("sow", {{"ply", table["ply"]}, {"move", table["legal"][0]}}));
    device.latest.erase("table");
  }

  // Anyone may come by a device link, which must be no use until it is approved. A recovery key is only ever given.
  void use_key_of(Device& owner, Device& user) {
    if (!owner.latest.contains("key") || owner.player.empty()) return;
    const Json& key = owner.latest["key"];
    const PlayerId maker = key["maker"];
    if (key["kind"] == "recovery") consents_.welcomed.emplace(maker, user.player);
    const bool confirm = !one_in(3);
    if (confirm) consents_.confirmed.emplace(maker, user.player);
    user.ask({{"type", "use_key"}, {"key", key["key"]}, {"confirm", confirm}, {"label", user.player}});
  }

  void approve(Device& device) {
    if (!device.latest.contains("device_waiting")) return;
    const Json waiting = device.latest.extract("device_waiting").mapped();
    consents_.welcomed.emplace(device.player, waiting["label"]);
    device.ask({{"type", "approve_device"}, {"device", waiting["device"]}});
  }

  void sign_one_out(Device& device) {
    if (!device.latest.contains("devices")) return device.ask({{"type", "list_devices"}});
    const Json listed = device.latest.extract("devices").mapped()["devices"];
    // A device that is signed out while it asks for the list may find none left.
    if (listed.empty()) return;
    device.ask({{"type", "sign_out"}, {"device", listed[chance_() % listed.size()]["device"]}});
  }

  std::vector<Device*> everyone() {
    std::vector<Device*> all{&host_};
    for (Device& device : devices_) all.push_back(&device);
    return all;
  }

  void make_trouble() {
    using Commits = FaultyStore::Commits;
    const Node* killed = nullptr;
    if (world_.nodes.size() > 1 && one_in(4)) {
      killed = disrupt_a_node(world_, chance_, tally_);
    } else if (one_in(8)) {
      ++tally_["restarts"];
      world_.restart(1min);
      for (Device* device : everyone()) device->reconnect(false);
    } else if (one_in(5)) {
      world_.store.commits = one_in(3) ? Commits::fail : Commits::fail_after_storing;
    } else if (one_in(10)) {
      world_.store.reads_fail = true;
    } else {
      repair_faults(world_);
    }
    for (Device* device : everyone()) {
      if (device->node == killed) device->reconnect(false);
    }
  }

  // Nobody reconnects here unless they have been told to, so a connection that should have ended would be seen.
  void calm_down() {
    for (int round = 0; round < 3; ++round) {
      world_.pass(2 * limits::housekeeping_interval);
      for (Device* device : everyone()) is_ready(*device);
    }
    world_.settle();
  }

  void expect_agreement() {
    if (broken_promise_) std::rethrow_exception(broken_promise_);
    require(check(world_.database, [](const std::string& /*problem*/) {}).problems == 0, "the store fails its check");
    const Table table = applied({}, world_.real_store.load_table(table_).value().entries);
    const Event event = world_.real_store.load_event(event_).value();
    for (const Seat seat : both_seats) {
      require(*table.holder(seat) == consents_.now(consents_.holders[seat].back()), "a seat did not follow its person");
    }
    for (const auto& [number, phones] : consents_.phones) {
      require(event.guest(number).player == consents_.now(phones.back()), "a place did not follow its person");
    }
    for (Device& device : devices_) {
      require(is_ready(device), "a device cannot get back");
      const KeyId id = world_.service().tokens().read(device.token).value().device;
      require(!consents_.ended_devices.contains(id), "a device that was signed out still works");
      require(device.player == consents_.now(id), "a device is not the person whom it joined");
      ask_and_wait(device, at_table("watch"));
      ask_and_wait(device, at_event("open_event"));
      require(device.latest["table"]["you"].is_null() != table.seat_of(device.player).has_value() &&
                  device.latest["event"]["you"].is_null() == (event.guest_of(device.player) == nullptr),
              "a device is shown a seat or a place that is not its person's");
    }
    tally_["devices signed out"] += std::ssize(consents_.ended_devices);
  }

  World world_;
  std::mt19937_64 chance_;
  Tally& tally_;
  Consents consents_;
  TableCode table_;
  EventCode event_;
  Device host_{world_};
  std::deque<Device> devices_;
  std::exception_ptr broken_promise_;
};

}  // namespace

void simulate_people(std::uint64_t seed, std::size_t nodes, Tally& tally) { LostKeys(seed, nodes, tally).run(); }

}  // namespace pitstone::testing
