// Applies a journal's entries to a table, and checks that each one fits.
#include <algorithm>

#include "server/table/table.hpp"

namespace pitstone {
namespace {

class TableApplier {
 public:
  TableApplier(Table& table, Moment now) : table_(table), now_(now) {}

  void operator()(const fact::Created& created) const {
    table_.game = find_game(created.game);
    require(table_.game != nullptr, "is for a game that this version does not know");
    table_.setup = created;
    table_.created_at = now_.wall;
    try {
      table_.play = table_.play_before(0);
    } catch (const std::invalid_argument&) {
      require(false, "starts from a position that is not this game's");
    }
    require(table_.play->turn().has_value(), "starts from a finished game");
    table_.left = starting_times();
    restart_turn();
  }

  void operator()(const fact::Seated& seated) const {
    require(!table_.holder(seated.seat), "fills a seat that is taken");
    table_.seats[seated.seat].holders.push_back(seated.player);
    // Days are counted from the start of the game, however long the invitation has waited.
    if (table_.is_by_days()) restart_turn();
  }

  void operator()(const fact::Moved& moved) const {
    require(table_.turn() && table_.holder(*table_.turn()), "is a move outside play");
    const Seat mover = *table_.turn();
    const auto attempt = moved.result ? moved.result : table_.try_move(moved.move);
    require(!is<IllegalMove>(attempt), "is an illegal move");
    const auto& result = std::get<fact::MoveResultPtr>(attempt);
    const auto outcome = result->play->outcome();
    require(moved.ending == (outcome ? std::optional(Ending{outcome->result, outcome->reason}) : std::nullopt),
            "disagrees with the rules about the end of the game");

    table_.play = result->play;
    table_.last_sowing = {result, &result->sowing};
    table_.ending = moved.ending;
    table_.left[mover] = moved.left.value_or(table_.left[mover]);
    std::vector<OpenOffer> still_open = std::move(table_.offers);
    std::erase_if(still_open, [&](const OpenOffer& offer) {
      return moved.ending || offer.by != mover || offer.what == OfferKind::takeback;
    });
    restart_turn();
    table_.offers = std::move(still_open);
    drop_requests_for(mover);
    table_.history.push_back({.move = table_.last_sowing->move,
                              .by = mover,
                              .seq = table_.seq,
                              .takebacks = table_.takebacks,
                              .left = table_.left,
                              .offers = table_.offers,
                              .before_start = !table_.holder(other(mover))});
  }

  void operator()(const fact::Ended& ended) const {
    require(!table_.ending, "ends a game that is over");
    table_.left = table_.time_left(now_.play);
    table_.ending = ended.ending;
    table_.paused = false;
    if (ended.ending.reason == "stopped") {
      std::shared_ptr<Play> stopped = table_.play->clone();
      stopped->stop();
      require(stopped->outcome() && stopped->outcome()->result == ended.ending.result, "disagrees with the count");
      table_.play = std::move(stopped);
      table_.last_sowing.reset();
    }
    restart_turn();
  }

  void operator()(const fact::Offered& offered) const {
    require(!table_.offered_by(offered.offer.what), "repeats a standing offer");
    table_.offers.push_back(offered.offer);
    table_.offers_made.push_back(offered.offer);
    ++table_.side_entries[offered.offer.by];
  }

  void operator()(const fact::OfferClosed& closed) const {
    std::erase_if(table_.offers, [&](const OpenOffer& offer) { return offer.what == closed.what; });
  }

  void operator()(const fact::TookBack& took) const {
    require(!table_.ending && took.ply >= 0 && took.ply < table_.ply(), "takes back a move that is not there");
    go_back_to(took.ply);
    note(NoteKind::takeback, took.by);
    ++table_.side_entries[took.by];
  }

  void operator()(const fact::Listed& listed) const {
    table_.setup.listed = listed.listed;
    ++table_.side_entries[table_.setup.creator];
  }

  void operator()(const fact::TeachingAgreed& agreed) const {
    require(table_.status() == Status::playing && !table_.teaching, "begins a teaching game out of place");
    table_.teaching = true;
    (*this)(fact::OfferClosed{OfferKind::teaching});
    note(NoteKind::teaching, agreed.asker);
  }

  void operator()(const fact::PassIssued& pass) const {
    require(table_.holder(pass.seat) != nullptr, "is a pass for a free seat");
    table_.seats[pass.seat].pass = std::make_shared<const fact::PassIssued>(pass);
    ++table_.side_entries[pass.invitation ? other(pass.seat) : pass.seat];
  }

  void operator()(const fact::PassUsed& used) const {
    SeatState& seat = table_.seats[used.seat];
    require(seat.pass != nullptr, "uses a pass that was not issued");
    note(seat.pass->invitation ? NoteKind::invited : NoteKind::carried, used.seat);
    hand_over(used.seat, used.player);
  }

  void operator()(const fact::Reclaimed& reclaimed) const {
    require(table_.reclaimable_by(reclaimed.player) == reclaimed.seat, "gives a seat back to a stranger");
    note(NoteKind::reclaimed, reclaimed.seat);
    hand_over(reclaimed.seat, reclaimed.player);
  }

  void operator()(const fact::SeatRequested& asked) const {
    require(table_.holder(asked.seat) && !table_.request_of(asked.player), "asks for a seat out of place");
    table_.requests.push_back({++table_.requests_made, asked.seat, asked.player, RequestState::open});
  }

  void operator()(const fact::RequestAnswered& answered) const {
    const auto request = std::ranges::find(table_.requests, answered.request, &SeatRequest::number);
    require(request != table_.requests.end(), "answers a request that was not made");
    request->state = answered.accepted ? RequestState::granted : RequestState::declined;
  }

  void operator()(const fact::SeatGranted& granted) const {
    const SeatRequest* request = table_.request_of(granted.player);
    require(request != nullptr && request->state == RequestState::granted && request->seat == granted.seat,
            "gives a seat that was not granted");
    note(NoteKind::granted, granted.seat);
    hand_over(granted.seat, granted.player);
    table_.seats[granted.seat].displaced = table_.seats[granted.seat].holders.size() - 1;
  }

  void operator()(const fact::InvitationDeclined& /*declined*/) const {
    require(table_.status() == Status::waiting && table_.setup.invited, "declines an invitation that is not open");
    table_.invitation_declined = true;
    table_.ending = Ending{std::nullopt, "aborted"};
  }

  void operator()(const fact::Reminded& /*reminded*/) const {
    require(table_.reminder_time().has_value(), "is a reminder out of place");
    table_.reminded = true;
  }

  void operator()(const fact::Ruled& ruled) const {
    require(table_.setup.booking && !table_.ending, "is a ruling out of place");
    ++table_.rulings;
    const auto& [kind, seat, time, ply] = ruled.ruling;
    switch (kind) {
      case RulingKind::pause:
      case RulingKind::resume:
        table_.left = table_.time_left(now_.play);
        table_.turn_began = now_.play;
        table_.paused = kind == RulingKind::pause;
        return note(table_.paused ? NoteKind::paused : NoteKind::resumed, *table_.turn());
      case RulingKind::add_time:
        require(time <= limits::most_added_time, "adds too much time");
        table_.left[seat] += time;
        table_.added_times.push_back({table_.seq, seat, time});
        return note(NoteKind::time_added, seat, time);
      case RulingKind::take_back:
        // The players may have taken the move back themselves since the arbiter ruled.
        if (ply >= table_.ply()) return;
        go_back_to(ply);
        return note(NoteKind::arbiter_takeback, *table_.turn());
    }
  }

  void operator()(const fact::Merged& merged) const {
    const auto renamed = [&](const PlayerId& player) { return player == merged.from ? merged.player : player; };
    for (const Seat seat : both_seats) {
      SharedList<PlayerId> holders;
      for (const PlayerId& holder : table_.seats[seat].holders) holders.push_back(renamed(holder));
      table_.seats[seat].holders = std::move(holders);
    }
    for (SeatRequest& request : table_.requests) request.player = renamed(request.player);
    if (table_.setup.invited) table_.setup.invited = renamed(*table_.setup.invited);
    if (table_.seat_of(merged.player)) {
      if (table_.setup.invited == merged.player) table_.setup.invited.reset();
      std::erase_if(table_.requests, [&](const SeatRequest& request) { return request.player == merged.player; });
    }
    if (!table_.setup.booking) return;
    auto booking = std::make_shared<Booking>(*table_.setup.booking);
    for (const Seat seat : both_seats) booking->players[seat] = renamed(booking->players[seat]);
    table_.setup.booking = std::move(booking);
  }

  void operator()(const fact::Rematched& rematched) const {
    require(table_.ending && !table_.rematch, "is a rematch out of place");
    table_.rematch = rematched.next;
    table_.offers.clear();
  }

  void operator()(const fact::Rebooked& rebooked) const {
    require(table_.setup.booking != nullptr, "rebooks a table that is not an event's");
    auto booking = std::make_shared<Booking>(*table_.setup.booking);
    booking->players[rebooked.seat] = rebooked.player;
    table_.setup.booking = std::move(booking);
    if (!table_.holder(rebooked.seat)) return;
    table_.seats[rebooked.seat].holders.shorten_to(0);
    table_.seats[rebooked.seat].holders.push_back(rebooked.player);
    note(rebooked.granted ? NoteKind::granted : NoteKind::carried, rebooked.seat);
  }

  void require(bool holds, const char* problem) const {
    if (!holds) throw BrokenJournal("entry " + std::to_string(table_.seq) + " " + problem);
  }

 private:
  [[nodiscard]] PerSeat<Millis> starting_times() const {
    const Millis initial = table_.setup.clock.value_or(TimeControl{}).initial;
    return {initial, initial};
  }

  void restart_turn() const {
    table_.turn_began = now_.play;
    table_.reminded = false;
    table_.offers.clear();
    table_.offers_made.clear();
  }

  void go_back_to(int ply) const {
    table_.play = table_.play_before(ply);
    table_.history.shorten_to(ply);
    table_.last_sowing.reset();
    table_.left = ply == 0 ? starting_times() : table_.history.back().left;
    for (const AddedTime& added : table_.added_times) {
      if (ply == 0 || added.seq > table_.history.back().seq) table_.left[added.seat] += added.time;
    }
    ++table_.takebacks;
    restart_turn();
    for (Note& earlier : table_.notes) earlier.ply = std::min(earlier.ply, ply);
  }

  void note(NoteKind kind, Seat seat, std::optional<Millis> time = std::nullopt) const {
    table_.notes.push_back({table_.ply(), kind, seat, time});
  }

  // If the new holder has held the seat before, everyone who held it after them loses the right to reclaim it.
  void hand_over(Seat seat, const PlayerId& player) const {
    SeatState& state = table_.seats[seat];
    state.holders.shorten_to(std::ranges::find(state.holders, player) - state.holders.begin());
    state.displaced = std::min(state.displaced, state.holders.size());
    state.holders.push_back(player);
    state.pass.reset();
    drop_requests_for(seat);
  }

  // Called when the seat's holder has moved or changed. Someone can play from the seat, so requests for it are moot.
  void drop_requests_for(Seat seat) const {
    std::erase_if(table_.requests, [&](const SeatRequest& request) {
      return request.seat == seat && request.state != RequestState::declined;
    });
  }

  Table& table_;
  Moment now_;
};

}  // namespace

void apply(Table& table, const Entry& entry) {
  ++table.seq;
  const TableApplier applier(table, entry.at);
  applier.require((table.seq == 1) == std::holds_alternative<fact::Created>(entry.fact),
                  "is out of place: a table is created first, and once");
  std::visit(applier, entry.fact);
}

Table applied(Table table, std::span<const Entry> entries) {
  for (const Entry& entry : entries) pitstone::apply(table, entry);
  return table;
}

}  // namespace pitstone
