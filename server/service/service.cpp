#include "server/service/service.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "protocol/qr.hpp"
#include "protocol/text.hpp"
#include "server/service/caretaker.hpp"
#include "server/service/coach.hpp"
#include "server/service/courier.hpp"
#include "server/service/device_handler.hpp"
#include "server/service/lobby.hpp"
#include "server/service/opponents.hpp"
#include "server/service/preview.hpp"
#include "server/service/reception.hpp"
#include "server/service/scribe.hpp"
#include "server/service/secrets.hpp"
#include "server/service/talk.hpp"
#include "server/service/usher.hpp"

namespace pitstone {

class Service::Parts {
 public:
  Parts(Surroundings surroundings, const StartupState& resumption)
      : world(std::move(surroundings)),
        common{Peers(world)},
        signpost(world),
        tokens(world.random, resumption.token_key),
        storage(world, resumption, common.metrics, common.peers, [this] { settle(); }),
        events(world, storage),
        rooms(world, storage, people, events, tokens, resumption),
        finder(world, storage, rooms, events, tokens),
        live_games(world, storage, rooms),
        updater(storage, people, rooms, events),
        reception(world, storage, people, updater, rooms, signpost, tokens),
        devices(world, storage, people, updater, tokens),
        referee(world, storage, rooms, finder, updater, live_games, tokens),
        lobby(world, storage, rooms, referee),
        scribe(world, rooms),
        herald(world, storage, rooms, referee, signpost),
        steward(world, storage, events, rooms, herald),
        usher(world, storage, events, finder, steward, herald, tokens),
        thinkers(world),
        opponents(world, storage, referee, thinkers),
        coach(world, thinkers, live_games),
        caretaker(world, storage, rooms, events),
        courier(world, storage, people, rooms, events, updater, herald, caretaker, live_games) {}

  void receive(const std::shared_ptr<Session>& session, std::string_view text) {
    const double rate = world.settings.messages_per_second;
    const double uses = std::clamp(static_cast<double>(text.size()) / limits::request_bytes, 1.0, std::max(rate, 1.0));
    const bool within_rate = session->messages.take({rate, 2 * rate}, world, uses);
    const bool accepted = within_rate && session->waiting.size() < limits::queued_requests;
    if (!accepted && !session->refused_messages.take(limits::refused_messages, world)) {
      return session->link->close_for_flooding();
    }

    Decoded decoded = decode(text);
    if (!accepted) {
      const Refusal refusal{ErrorCode::rate_limited, "Too many messages at once. Slow down.", "messages"};
      session->count(refusal);
      return session->answer(encode(refusal), decoded.id);
    }
    // A page takes a late pong for a dead connection, so it must not wait for the disk.
    if (const auto* request = std::get_if<Request>(&decoded.content);
        request != nullptr && std::holds_alternative<request::Ping>(*request)) {
      return session->answer(encode(message::TypeOnly::pong), decoded.id);
    }
    session->waiting.push_back(std::move(decoded));
    if (common.ready.empty()) {
      serve(session);
    } else {
      common.ready.push_back(session);
    }
    settle();
  }

  // Starts whatever can now go on. Answers only mark a session ready, so no request starts in the middle of another.
  void settle() {
    do {
      for (const auto& session : std::exchange(common.ready, {})) serve(session);
    } while (lobby.serve_next_seeker() || !common.ready.empty());
    storage.flush();
  }

  Surroundings world;
  Session::Common common;
  Signpost signpost;
  Tokens tokens;
  People people;
  Storage storage;
  EventRooms events;
  Rooms rooms;
  Finder finder;
  LiveGames live_games;
  PeopleUpdater updater;
  Reception reception;
  DeviceHandler devices;
  Referee referee;
  Lobby lobby;
  Scribe scribe;
  Herald herald;
  Steward steward;
  Usher usher;
  Thinkers thinkers;
  Opponents opponents;
  Coach coach;
  Caretaker caretaker;
  Courier courier;
  std::optional<Millis> tick_due;

 private:
  void serve(const std::shared_ptr<Session>& session) {
    if (session->busy || session->waiting.empty()) return;
    const Decoded decoded = std::move(session->waiting.front());
    session->waiting.pop_front();
    session->busy = true;

    const Call call{.session = session, .person = session->person, .id = decoded.id, .began = world.clock.steady()};
    if (const auto* refusal = std::get_if<Refusal>(&decoded.content)) return call.answer(*refusal);
    const auto& request = std::get<Request>(decoded.content);
    if (!common.peers.possible() || !needs_the_latest(call, request)) return dispatch(call, request);
    storage.catch_up([this, call, request](bool caught_up) {
      if (!caught_up && could_mislead(*call.session, request)) return call.answer(store_unavailable());
      // The connection's own guard is no longer around it.
      try {
        dispatch(call, request);
      } catch (const std::exception& error) {
        spdlog::error("A request failed: {:?}", std::string_view(error.what()));
        if (call.session->busy) call.answer(store_unavailable());
      }
    });
  }

  // A room may have moved on unheard. Those who are in it may look again, since they can have seen nothing newer here.
  static bool could_mislead(const Session& session, const Request& request) {
    using namespace request;
    if (const auto* watch = std::get_if<Watch>(&request)) return !session.subscription(watch->table);
    if (const auto* asked = std::get_if<AtEvent>(&request)) {
      return !(is<OpenEvent, WatchEvent>(asked->command) && session.following(asked->event));
    }
    if (is<Rename, Forget, DeviceRequest>(request)) return true;
    const auto* asked = std::get_if<AtTable>(&request);
    return asked != nullptr && !(is<Join>(asked->command) && session.subscription(asked->table));
  }

  // Whoever asks may have heard something from another node, which the answer must not contradict. A move that fits
  // what is known here can go straight to the store, which refuses it if there is more to know.
  bool needs_the_latest(const Call& call, const Request& request) const {
    using namespace request;
    if (const auto* hello = std::get_if<Hello>(&request)) return hello->token || call.session->cookie;
    if (!call.person || is<Qr, ReadRecord, PreviewMove, Leave, LeaveEvent, Talk>(request)) return false;
    const auto* asked = std::get_if<AtTable>(&request);
    const auto* sow = asked != nullptr ? std::get_if<Sow>(&asked->command) : nullptr;
    const RoomPtr room = sow != nullptr ? call.session->subscription(asked->table) : nullptr;
    if (!room || !storage.healthy()) return true;
    const Table& table = room->table();
    return table.status() != Status::playing || table.ply() != sow->ply || table.takebacks != sow->takebacks ||
           !table.holds(call.person->id(), *table.turn());
  }

  void dispatch(const Call& call, const Request& request) {
    const bool known = call.person && call.person->may_act();
    if (!known && !std::holds_alternative<request::Hello>(request)) return call.answer(hello_first());
    if (storage.swamped()) return call.answer(store_unavailable());
    std::visit([this, &call](const auto& asked) { this->serve(call, asked); }, request);
  }

  void serve(const Call& call, const request::Hello& hello) {
    call.session->remember_whole_name(hello.whole_name);
    reception.hello(call, hello);
  }
  void serve(const Call& call, const request::Rename& rename) {
    call.session->remember_whole_name(rename.whole_name);
    reception.rename(call, rename.name);
  }
  void serve(const Call& call, const request::Forget& /*forget*/) { reception.forget(call); }
  void serve(const Call& call, const request::DeviceRequest& asked) { devices.serve(call, asked); }
  void serve(const Call& call, const request::Create& create) { referee.create(call, create); }
  void serve(const Call& call, const request::Watch& watch) { referee.watch(call, watch.table); }
  void serve(const Call& call, const request::Leave& leave) { referee.leave(call, leave.table); }
  void serve(const Call& call, const request::AtTable& asked) { referee.command(call, asked); }
  void serve(const Call& call, const request::PlayAnyone& wish) { lobby.play_anyone(call, wish); }
  void serve(const Call& call, const request::ListTables& /*list*/) { lobby.list_tables(call); }
  void serve(const Call& call, const request::CreateEvent& create) { usher.create(call, create); }
  void serve(const Call& call, const request::AtEvent& asked) { usher.ask(call, asked); }
  void serve(const Call& call, const request::LeaveEvent& leave) { usher.leave(call, leave.event); }
  void serve(const Call& call, const request::Talk& talk) const { pass_on_talk(call, talk, world); }
  void serve(const Call& call, const request::WriteRecord& write) const { scribe.write(call, write.table); }
  void serve(const Call& call, const request::ReadRecord& part) { scribe.read(call, part); }
  void serve(const Call& call, const request::CoachRequest& asked) { coach.serve(call, asked); }
  static void serve(const Call& call, const request::PreviewMove& asked) { preview_move(call, asked); }
  static void serve(const Call& call, const request::Qr& qr) { call.answer(draw_qr(qr.text)); }
  static void serve(const Call& call, const request::Ping& /*ping*/) { call.answer(message::TypeOnly::pong); }
};

Service::Service(Surroundings world) {
  const std::string fresh_key = fresh_secret(world.random);
  const StartupState resumption = world.store.resume(fresh_key);
  if (world.shared != nullptr && resumption.token_key == fresh_key) {
    spdlog::warn("Made a new, empty store in the database. If you expected earlier games, check --database.");
  }
  parts_ = std::make_unique<Parts>(std::move(world), resumption);
}

Service::~Service() = default;

std::shared_ptr<Session> Service::connect(Link& link, std::string_view cookie) {
  ++parts_->common.metrics.connections;
  auto session = std::make_shared<Session>(link, parts_->common);
  if (!cookie.empty()) session->cookie = std::make_unique<std::string>(cookie);
  return session;
}

const Tokens& Service::tokens() const { return parts_->tokens; }

void Service::receive(const std::shared_ptr<Session>& session, std::string_view text) {
  parts_->receive(session, text);
}

void Service::disconnect(const std::shared_ptr<Session>& session) {
  --parts_->common.metrics.connections;
  session->link = nullptr;
  parts_->updater.detach(*session);
  parts_->coach.see_out(*session);
  if (parts_->common.peers.possible()) parts_->storage.flush();
}

bool Service::has_said_hello(const Session& session) { return session.person != nullptr; }

void Service::look_up(std::string_view typed_code, AddressId address,
                      std::function<void(const std::variant<std::string, Refusal>&)> done) {
  const auto find = [this, code = normal_code(typed_code), address, done = std::move(done)](bool caught_up) {
    if (!caught_up) return done(store_unavailable());
    parts_->finder.find_over_http(code, address, [this, done](const Rooms::Found& found) {
      if (const auto* refusal = std::get_if<Refusal>(&found)) return done(*refusal);
      done(encode(std::get<RoomPtr>(found)->snapshot(parts_->rooms.clock(), nullptr)));
    });
  };
  if (!parts_->common.peers.possible()) return find(true);
  parts_->storage.catch_up(find);
  parts_->storage.flush();
}

void Service::hear(const Inbox& mail) {
  parts_->courier.deliver(mail);
  parts_->settle();
}

bool Service::prepare_to_leave() {
  if (!parts_->common.peers.possible()) return false;
  parts_->common.peers.hide_departures();
  parts_->storage.keep_clocks_still();
  return true;
}

bool Service::is_cut_off() const { return parts_->storage.is_cut_off(); }

bool Service::owes_an_answer(const Session& session) { return session.busy || !session.waiting.empty(); }

void Service::tick() {
  const Clock& clock = parts_->world.clock;
  if (parts_->tick_due) parts_->common.metrics.loop_lag.add(std::max(Millis(0), clock.steady() - *parts_->tick_due));
  parts_->opponents.tick();
  parts_->referee.tick([this](const RoomPtr& room) { parts_->opponents.attend(room); });
  parts_->rooms.tick();
  parts_->steward.tick();
  parts_->events.tick();
  parts_->scribe.tick();
  parts_->live_games.tick();
  parts_->caretaker.tick();
  parts_->courier.tick();
  parts_->updater.tick();
  parts_->settle();
  parts_->storage.tick(!parts_->rooms.deadlines().empty() || parts_->steward.timing());
  parts_->tick_due = clock.steady() + limits::tick;
}

void Service::hold_commits(bool held) { parts_->storage.hold(held); }

bool Service::awaits_store() const { return parts_->storage.at_work(); }

std::size_t Service::changes_so_far() const { return parts_->storage.changes_so_far(); }

std::string Service::metrics() const {
  Census census{.events = parts_->events.all().size(), .nodes = parts_->common.peers.count() + 1, .ready = ready()};
  for (const auto& [code, room] : parts_->rooms.all())
    ++census.tables[static_cast<std::size_t>(room->table().status())];
  return prometheus_text(parts_->common.metrics, census);
}

bool Service::ready() const { return parts_->storage.healthy(); }

}  // namespace pitstone
