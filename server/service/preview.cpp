#include "server/service/preview.hpp"

#include "server/service/room.hpp"

namespace pitstone {

void preview_move(const Call& call, const request::PreviewMove& asked) {
  const auto room = call.session->subscription(asked.table);
  if (!room) return call.answer(not_subscribed());
  const Table& table = room->table();
  if (table.ending) return call.answer(Refusal{ErrorCode::game_over, "The game is over."});
  auto attempt = table.play->preview(asked.move);
  if (const auto* illegal = std::get_if<IllegalMove>(&attempt)) {
    return call.answer(Refusal{ErrorCode::illegal_move, illegal->message, illegal->reason});
  }
  call.answer(message::MovePreview{table.code, table.ply(), table.takebacks, std::move(std::get<Preview>(attempt)),
                                   table.setup.show_landings});
}

}  // namespace pitstone
