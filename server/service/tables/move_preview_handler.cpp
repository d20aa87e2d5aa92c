#include "server/service/tables/move_preview_handler.hpp"

#include "server/service/tables/table_room.hpp"

namespace pitstone {

void preview_move(const RequestContext& context, const request::PreviewMove& asked) {
  const auto room = context.session->followed_table(asked.table);
  if (!room) return context.answer(not_subscribed());
  const Table& table = room->table();
  if (table.ending) return context.answer(Refusal{ErrorCode::game_over, "The game is over."});
  auto attempt = table.play->preview(asked.move);
  if (const auto* illegal = std::get_if<IllegalMove>(&attempt)) {
    return context.answer(Refusal{ErrorCode::illegal_move, illegal->message, illegal->reason});
  }
  context.answer(message::MovePreview{table.code, table.ply(), table.takebacks, std::move(std::get<Preview>(attempt)),
                                      table.setup.show_landings});
}

}  // namespace pitstone
