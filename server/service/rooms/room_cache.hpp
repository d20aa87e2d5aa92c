// Keeps the rooms of one kind in memory. It loads each from the store when it is first wanted, and evicts it when it
// has been idle for a while. TableRegistry and EventRegistry extend it.
#pragma once

#include <spdlog/spdlog.h>

#include <unordered_map>

#include "server/service/rooms/room.hpp"
#include "server/service/runtime/runtime.hpp"

namespace pitstone {

// `Kind` is TableRoom or EventRoom. `Stored` is what is read from the store to make one.
template <class Kind, class Stored>
class RoomCache {
 public:
  using Ptr = std::shared_ptr<Kind>;
  using Found = FoundRoom<Kind>;
  using OnFound = std::function<void(const Found&)>;
  // Runs on the store's thread, and is called again with the same `Stored` for as long as it is unfinished. It may
  // throw BrokenJournal.
  using Reader = Loading (*)(Store&, const std::string& code, Stored&);

  RoomCache(Runtime& runtime, Reader reader) : runtime_(runtime), reader_(reader) {}
  RoomCache(const RoomCache&) = delete;
  RoomCache& operator=(const RoomCache&) = delete;
  // Queued work holds pointers to its own room, so the room would never be freed.
  virtual ~RoomCache() {
    for (const auto& [code, room] : rooms_) room->queue.clear();
  }

  // Gives null if the room is not in memory.
  [[nodiscard]] Ptr find(const std::string& code) const {
    const auto found = rooms_.find(code);
    return found == rooms_.end() ? nullptr : found->second;
  }

  // `visit` must not add or remove a room.
  void for_each(const auto& visit) const {
    for (const auto& [code, room] : rooms_) visit(room);
  }

  // This is a copy, so rooms may be added or removed while the caller goes through it.
  [[nodiscard]] std::vector<Ptr> all() const {
    std::vector<Ptr> rooms;
    rooms.reserve(rooms_.size());
    for (const auto& [code, room] : rooms_) rooms.push_back(room);
    return rooms;
  }

  // Calls `done` at once if the room is in memory. Otherwise all who ask for it meanwhile share one read.
  void load(
      const std::string& code, OnFound done = [](const Found& /*found*/) {}) {
    if (const Ptr room = find(code)) {
      room->used_at = runtime_.clock.steady();
      return done({room});
    }
    std::vector<OnFound>& waiting = waiting_for_read_[code];
    waiting.push_back(std::move(done));
    if (waiting.size() > 1) return;
    read(code, [this, code](const Found& found) {
      const auto waited = waiting_for_read_.extract(code);
      for (const OnFound& each : waited.mapped()) each(found);
    });
  }

  // The results come in no particular order.
  template <class Codes>
  void load_all(const Codes& codes, const std::function<void(const std::vector<Found>&)>& done) {
    if (codes.empty()) return done({});
    const auto results = std::make_shared<std::vector<Found>>();
    for (const std::string& code : codes) {
      load(code, [results, count = codes.size(), done](const Found& found) {
        results->push_back(found);
        if (results->size() == count) done(*results);
      });
    }
  }

  // Reads the room from the store even if it is in memory, and brings the one in memory up to date.
  void read(const std::string& code, const OnFound& done) { read_more(code, std::make_shared<Read>(), done); }

  void evict_idle_rooms() {
    const Millis now = runtime_.clock.steady();
    std::erase_if(rooms_, [&](const auto& entry) {
      const Ptr& room = entry.second;
      if (is_in_use(room)) room->used_at = now;
      if (now - room->used_at < idle_limit(room)) return false;
      on_evicted(room);
      return true;
    });
  }

 protected:
  // Puts what was read into memory, and calls `done`.
  virtual void accept(Stored stored, const OnFound& done) = 0;
  // The store has no room with that code, or only a damaged one.
  virtual void on_unreadable(const std::string& code, bool damaged) = 0;
  [[nodiscard]] virtual bool is_in_use(const Ptr& room) const = 0;
  [[nodiscard]] virtual Millis idle_limit(const Ptr& /*room*/) const { return limits::idle_room; }
  virtual void on_evicted(const Ptr& /*room*/) {}

  Runtime& runtime() const { return runtime_; }
  void insert(const std::string& code, const Ptr& room) { rooms_[code] = room; }
  // Gives the room that was removed, or null.
  Ptr take_out(const std::string& code) {
    const auto entry = rooms_.extract(code);
    return entry ? entry.mapped() : nullptr;
  }

 private:
  struct Read {
    Stored stored;
    std::string damage;
  };

  // Each part is a job of its own, so that other rooms' commits can go between the parts of a long journal.
  void read_more(const std::string& code, const std::shared_ptr<Read>& read, const OnFound& done) {
    const auto job = [reader = reader_, code, read](Store& store) {
      try {
        return reader(store, code, read->stored);
      } catch (const BrokenJournal& error) {
        read->damage = error.what();
        return Loading::not_found;
      }
    };
    runtime_.store_queue.run(job, [this, code, read, done](std::optional<Loading> loading) {
      if (!loading) return done({nullptr, store_unavailable()});
      if (loading == Loading::unfinished) return read_more(code, read, done);
      if (loading == Loading::finished) return accept(std::move(read->stored), done);
      on_unreadable(code, !read->damage.empty());
      if (read->damage.empty()) return done({nullptr, Kind::not_found()});
      spdlog::error("The journal of {} {:?} is damaged: {:?}. Run \"pitstone check\".", Kind::noun, code, read->damage);
      done({nullptr,
            {ErrorCode::unavailable, fmt::format("This {}'s record is damaged. Tell the server's owner.", Kind::noun),
             "damaged"}});
    });
  }

  Runtime& runtime_;
  Reader reader_;
  std::unordered_map<std::string, Ptr> rooms_;
  std::unordered_map<std::string, std::vector<OnFound>> waiting_for_read_;
};

}  // namespace pitstone
