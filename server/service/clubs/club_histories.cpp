#include "server/service/clubs/club_histories.hpp"

#include <algorithm>
#include <utility>

namespace pitstone {

void ClubHistories::get(const EventCode& code, const EventCode& except, OnHistory done) {
  Club& club = clubs_[code];
  club.code = code;
  club.used_at = runtime_.clock.steady();
  club.waiting.push_back({except, std::move(done)});
  if (!club.busy) list_evenings(club);
}

void ClubHistories::list_evenings(Club& club) {
  club.busy = true;
  club.outdated = false;
  std::ranges::move(std::exchange(club.waiting, {}), std::back_inserter(club.being_served));
  runtime_.store_queue.run([code = club.code](Store& store) { return store.evenings_of(code); },
                           [this, &club](const std::optional<std::vector<EveningVersion>>& stored) {
                             if (!stored) return fail(club);
                             auto known = std::exchange(club.evenings, {});
                             club.unread.clear();
                             for (const EveningVersion& version : *stored) {
                               auto kept = known.extract(version.code);
                               if (kept && kept.mapped().seq >= version.seq) {
                                 club.evenings.insert(std::move(kept));
                               } else {
                                 club.unread.push_back(version);
                               }
                             }
                             read_next_evening(club);
                           });
}

void ClubHistories::read_next_evening(Club& club) {
  for (; !club.unread.empty(); club.unread.pop_back()) {
    const auto& [code, seq] = club.unread.back();
    const EventRoomPtr room = events_.find(code);
    if (!room || room->needs_reload || room->event().seq < seq)
      return read_more_of(club, std::make_shared<Event>(Event{.code = code}));
    club.evenings[code] = {room->event().seq, summarise_evening(room->event())};
  }
  serve_next(club);
}

// Each part of each journal is a job of its own, so that moves are stored in between.
void ClubHistories::read_more_of(Club& club, const std::shared_ptr<Event>& event) {
  const auto job = [event](Store& store) -> std::pair<Loading, EveningPtr> {
    try {
      const Loading loading = store.load_more_of(*event);
      if (loading != Loading::finished) return {loading, nullptr};
      // The event is moved out so that it is freed on this thread.
      const Event whole = std::move(*event);
      return {loading, summarise_evening(whole)};
    } catch (const BrokenJournal&) {
      return {Loading::not_found, nullptr};  // The damage is reported when that evening is opened.
    }
  };
  runtime_.store_queue.run(job, [this, &club, event](const std::optional<std::pair<Loading, EveningPtr>>& read) {
    if (!read) return fail(club);
    if (read->first == Loading::unfinished) return read_more_of(club, event);
    club.evenings[club.unread.back().code] = {club.unread.back().seq, read->second};
    club.unread.pop_back();
    read_next_evening(club);
  });
}

void ClubHistories::serve_next(Club& club) {
  while (!club.being_served.empty() && !club.outdated) {
    const EventCode except = club.being_served.back().except;
    std::vector<EveningPtr> evenings;
    for (const auto& [code, summary] : club.evenings) {
      if (summary.evening && code != except) evenings.push_back(summary.evening);
    }
    std::ranges::stable_sort(evenings, {}, [](const EveningPtr& evening) { return evening->outline.date; });
    if (const ClubHistoryPtr known = club.histories[except]; known && known->evenings == evenings) {
      const OnHistory done = std::move(club.being_served.back().done);
      club.being_served.pop_back();
      done(known);
      continue;
    }
    // The old history goes to the other thread too, because freeing a large one takes milliseconds.
    const auto history = std::make_shared<ClubHistoryPtr>(std::exchange(club.histories[except], nullptr));
    const auto work = [history, evenings = std::move(evenings)] {
      history->reset();
      try {
        *history = std::make_shared<const ClubHistory>(history_of(evenings));
      } catch (const std::bad_alloc&) {
        return;
      }
    };
    return runtime_.background_worker.post(work, [this, &club, except, history] {
      if (!club.outdated) club.histories[except] = *history;
      *history ? serve_next(club) : fail(club);
      runtime_.run_pending_work();
    });
  }
  club.busy = false;
  if (!club.being_served.empty() || !club.waiting.empty()) list_evenings(club);
}

void ClubHistories::fail(Club& club) {
  club.busy = false;
  std::vector<Wanted> failed = std::exchange(club.being_served, {});
  std::ranges::move(std::exchange(club.waiting, {}), std::back_inserter(failed));
  for (const Wanted& wanted : failed) wanted.done(nullptr);
}

void ClubHistories::drop_evenings(const std::function<bool(const Evening&)>& is_outdated) {
  const auto is_dropped = [&](const EveningPtr& evening) { return evening && is_outdated(*evening); };
  for (auto& [code, club] : clubs_) {
    // An evening that has changed is missing from the first list while it is read again, but histories still have it.
    const auto dropped =
        std::erase_if(club.evenings, [&](const auto& kept) { return is_dropped(kept.second.evening); });
    club.outdated = club.outdated || dropped > 0;
    std::erase_if(club.histories, [&](const auto& kept) {
      return !kept.second || std::ranges::any_of(kept.second->evenings, is_dropped);
    });
  }
  events_.for_each([&](const EventRoomPtr& room) {
    if (room->club_history && std::ranges::any_of(room->club_history->evenings, is_dropped)) room->club_history.reset();
  });
}

void ClubHistories::evict_idle_clubs() {
  const Millis now = runtime_.clock.steady();
  std::erase_if(
      clubs_, [&](const auto& entry) { return !entry.second.busy && now - entry.second.used_at >= limits::idle_club; });
  for (auto& [code, club] : clubs_) {
    std::erase_if(club.histories, [&](const auto& kept) { return !kept.first.empty() && !events_.find(kept.first); });
  }
}

}  // namespace pitstone
