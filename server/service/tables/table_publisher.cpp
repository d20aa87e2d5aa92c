#include "server/service/tables/table_publisher.hpp"

#include <algorithm>

#include "server/service/tables/table_messages.hpp"
#include "server/table/news.hpp"
#include "server/table/views.hpp"

namespace pitstone {

TableEffects::TableEffects(const Table* before, const Table& after, std::span<const Entry> entries)
    : game_finished(after.ending && (before == nullptr || !before->ending)),
      turn_passed(after.status() == Status::playing &&
                  (before == nullptr || before->status() != Status::playing || before->turn() != after.turn())),
      news(news_of(before, after)) {
  if (entries.empty()) return;
  if (is<fact::Moved>(entries.back().fact)) kind = Kind::move;
  const auto issues_pass = [](const Entry& entry) { return is<fact::PassIssued>(entry.fact); };
  if (std::ranges::all_of(entries, issues_pass)) kind = Kind::seat_pass;
}

void TablePublisher::publish(const TableRoomPtr& room, const TableEffects& effects, const TableReply* reply) {
  if (effects.kind == TableEffects::Kind::move) {
    send_move(*room, reply);
  } else if (effects.kind == TableEffects::Kind::other) {
    send_other_change(room, reply);
  } else if (reply != nullptr) {
    reply->context.answer(reply->pass.value());
  }
  if (effects.game_finished || effects.turn_passed) notifier_.drop_outdated_news(*room);
  if (effects.stored_here) on_stored_here(*room, effects, reply);
}

void TablePublisher::send_move(const TableRoom& room, const TableReply* reply) {
  if (reply == nullptr && room.followers().empty()) return;
  const Frame sown = to_frame(encode(sown_view(room.table(), room.table().ply() - 1)));
  if (reply != nullptr) {
    reply->context.answer_encoded(*sown);
    runtime_.metrics.answered_moves.add(runtime_.clock.steady() - reply->context.began);
  }
  room.send_to_all(sown, reply != nullptr ? reply->context.session.get() : nullptr);
}

void TablePublisher::send_other_change(const TableRoomPtr& room, const TableReply* reply) {
  if (reply != nullptr && !reply->refusal) {
    answer_with_snapshot(reply->context, room, reply->start_following);
    return send_snapshots(*room, runtime_, reply->context.session.get());
  }
  send_snapshots(*room, runtime_);
  if (reply != nullptr) reply->context.answer(*reply->refusal);
}

void TablePublisher::on_stored_here(const TableRoom& room, const TableEffects& effects, const TableReply* reply) {
  if (effects.game_finished) ++runtime_.metrics.finished_games;
  if (effects.turn_passed) ++runtime_.metrics.turns;
  for (const Seat seat : both_seats) {
    const bool made_the_change = reply != nullptr && reply->context.person == room.person_for(seat);
    if (effects.news[seat] && !made_the_change) notifier_.tell_of_change(room, seat, *effects.news[seat]);
  }
}

void TablePublisher::answer_with_snapshot(const RequestContext& context, const TableRoomPtr& room,
                                          bool start_following) {
  const PlayerId& player = context.person->id();
  if (start_following) {
    if (room->watcher_count() >= limits::watchers && !room->is_present(player) && !room->table().seat_of(player)) {
      return context.answer(Refusal{ErrorCode::too_many, "This table has all the watchers it can take.", "watchers"});
    }
    presence_.follow(*context.session, room);
  }
  auto [start, rest] = encoded_snapshot_of(*room, runtime_, context.person.get());
  context.answer_encoded(std::move(rest), start);
}

}  // namespace pitstone
