#include "games/bao/moves.hpp"

#include "boards/notation.hpp"

namespace pitstone::bao {

// The direction that "L" stands for. From the left kichwa, and leftwards along the back row, are both clockwise.
int Moves::leftwards(int place) const { return names_kichwa() || !in_front(place) ? 1 : -1; }

std::string Moves::spell(const Move& move) const {
  const char* letter = move.direction == leftwards(move.place) ? "L" : "R";
  return board_.pits[pit_at(state_.mover, move.place)].name + letter + (move.safari ? ">" : "");
}

std::variant<Move, IllegalMove> Moves::read(int place, std::string_view rest) const {
  if (rest.empty()) return IllegalMove{"unfinished_move", "The move needs L or R after its pit."};
  const bool safari = rest.ends_with('>');
  if (safari) rest.remove_suffix(1);
  const bool left = rest == "L" || rest == "l";
  if (!left && rest != "R" && rest != "r") {
    return IllegalMove{"no_such_pit", "A move is a pit's name, then L or R, then > for a safari."};
  }
  const Move move{place, left ? leftwards(place) : -leftwards(place), safari};
  if (auto refusal = refusal_of(move)) return std::move(*refusal);
  return move;
}

std::optional<IllegalMove> Moves::refusal_of(const Move& move) const {
  if (!starts_.has(move.place, move.direction)) return why_no_start(move.place, move.direction);
  const Sown sown = State(state_).sow(move, starts_.capturing);
  if (sown.endless) return endless_move();
  if (move.safari && !sown.offered_safari)
    return IllegalMove{"no_safari", "That move does not end in a working house."};
  return std::nullopt;
}

IllegalMove Moves::why_no_start(int place, int direction) const {
  const bool namua = state_.in_namua();
  const bool other_way = starts_.has(place, -direction);
  if (!namua && state_.at(state_.mover, place) == 1) return {"single_seed", "A single seed cannot be lifted."};
  if (namua && !in_front(place)) return {"front_row_first", "A seed from the reserve goes into the front row."};
  if (names_kichwa() && other_way) return {"wrong_kichwa", "Seeds captured near an end must enter at that end."};
  if (starts_.capturing) return {"must_capture", "Another move captures, and capturing is compulsory."};
  if (other_way) return {"lone_kichwa", "The only occupied front pit must be sown along the front row."};
  if (place == state_.blocked) return {"pit_blocked", "That pit is blocked for this move."};
  if (!in_front(place)) return {"front_row_first", "The back row must wait while a front pit has two or more."};
  if (place == house_place && state_.house_works(state_.mover)) {
    return {"house_waits", "The house is sown from only when it is the only occupied front pit."};
  }
  return {"single_waits", "A single seed must wait while a front pit has more."};
}

int Moves::landing(const Move& move) const { return State(state_).sow(move, starts_.capturing).last; }

Preview Moves::preview_from(const Move& move) const {
  Preview preview{.move = spell(move)};
  const Move safari{move.place, move.direction, true};
  if (move.safari || refusal_of(safari)) return preview;

  const Sown stopped = State(state_).sow(move, starts_.capturing, StepRecorder{preview.steps});
  const int after_house = pit_at(state_.mover, onwards(house_place, stopped.direction));
  preview.choices = {{Choice::Kind::stop, stopped.last, preview.move, stopped.last},
                     {Choice::Kind::safari, after_house, spell(safari), landing(safari)}};
  preview.left = 1;
  return preview;
}

std::variant<Preview, IllegalMove> Moves::preview(int place, std::string_view rest) const {
  if (!rest.empty()) {
    auto move = read(place, rest);
    if (auto* illegal = std::get_if<IllegalMove>(&move)) return std::move(*illegal);
    return preview_from(std::get<Move>(move));
  }

  const Move left{place, leftwards(place)};
  const Move right{place, -left.direction};
  const auto left_refusal = refusal_of(left);
  const auto right_refusal = refusal_of(right);
  if (left_refusal && right_refusal) return starts_.has(place, left.direction) ? *left_refusal : *right_refusal;
  if (left_refusal || right_refusal) return preview_from(left_refusal ? right : left);

  Preview preview{.move = board_.pits[pit_at(state_.mover, place)].name, .left = 1};
  for (const Move& move : {left, right}) {
    const int target = names_kichwa() ? kichwa(move.direction) : onwards(place, move.direction);
    preview.choices.push_back({.kind = names_kichwa() ? Choice::Kind::kichwa : Choice::Kind::direction,
                               .pit = pit_at(state_.mover, target),
                               .move = spell(move)});
    if (preview_from(move).choices.empty()) preview.choices.back().landing = landing(move);
  }
  return preview;
}

}  // namespace pitstone::bao
