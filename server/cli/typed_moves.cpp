#include "server/cli/typed_moves.hpp"

#include <sstream>
#include <stdexcept>

#include "protocol/text.hpp"

namespace pitstone {

const Game& game_named(const std::string& id) {
  if (const Game* game = find_game(lower_case(id))) return *game;
  throw std::invalid_argument("There is no game called \"" + clean_text(id) + "\". Choose from: " + game_ids() + ".");
}

GameRecord record_of(const TypedMoves& typed) {
  const Game& game = game_named(typed.game.value());
  const auto play = typed.position ? game.start_from(parse_position(*typed.position)) : game.start();
  GameRecord record{.game = &game, .start = play->position()};
  for (const std::string& move : split_list(typed.moves)) {
    const std::optional<Seat> mover = play->turn();
    const auto attempt = play->sow(move);
    if (const auto* illegal = std::get_if<IllegalMove>(&attempt)) {
      std::ostringstream sentence;
      sentence << "Move " << record.moves.size() + 1 << " (" << move << ") cannot be played"
               << (mover ? " by " + title(*mover) : "") << ". " << illegal->message;
      throw std::invalid_argument(sentence.str());
    }
    record.moves.push_back(std::get<Sowing>(attempt).move);
  }
  if (const auto outcome = play->outcome()) {
    record.result = outcome->result;
    record.reason = outcome->reason;
  }
  return record;
}

}  // namespace pitstone
