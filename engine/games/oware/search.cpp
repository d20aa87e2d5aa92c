#include "games/oware/search.hpp"

#include <utility>

#include "games/oware/evaluation.hpp"
#include "search/deepening.hpp"
#include "search/transpositions.hpp"

namespace pitstone::oware {
namespace {

// A win that has been seen to the end is `won` less its plies. One that rests on the endgame table is below this.
constexpr int proved_win = won - 3 * one_stone;
// A position can repeat only after every pit has been played: a pit that gains a seed must be emptied, which feeds the
// next.
constexpr int shortest_cycle = pit_count;

struct Node {
  Rows rows;
  int lead;   // The mover's, in the stores.
  int quiet;  // Plies since the last capture.
};

struct Child {
  Node node;
  int pit;
  bool again;
  int priority;
};

constexpr std::uint64_t hash_of(const Rows& rows) {
  const std::uint64_t mixed = rows.own * 0x9E37'79B9'7F4A'7C15 + rows.other * 0xC2B2'AE3D'27D4'EB4F;
  return (mixed ^ (mixed >> 32)) * 0xD6E8'FEB8'6659'FD93 >> 32;
}

// An entry of the transposition table. It holds the whole position, so that no proof depends on a hash.
struct TableEntry {
  Row own : 48;
  std::int64_t value : 16;
  Row other : 48;
  Row store : 5;  // The mover's.
  Row depth : 6;
  Row at_least : 1;
  Row at_most : 1;
  Row pit : 3;

  bool operator==(const TableEntry&) const = default;
  [[nodiscard]] std::uint64_t hash() const { return hash_of({own, other}); }
};

// A win that is further off is worth a little less. The table counts that distance from the entry's own position.
constexpr int adjust_for_distance(int value, int plies) {
  if (value >= proved_win) return std::max(value - plies, proved_win - 1);
  return value <= -proved_win ? std::min(value + plies, 1 - proved_win) : value;
}

// By how many turns to shorten the search of a move, given its place in the order and how far it seems to fall short.
constexpr int reduction(int depth, int place, int shortfall) {
  if (depth < 3) return 0;
  const int by_shortfall = (shortfall >= 0 ? 1 : 0) + (shortfall > 100 ? 1 : 0) + (shortfall > 250 ? 1 : 0);
  return std::min(by_shortfall + (place >= 2 ? 1 : 0) + (depth >= 8 ? 1 : 0), depth - 1);
}

class Search {
 public:
  static constexpr int most_turns = 63;  // The most that TableEntry::depth can hold.

  Search(const Situation& situation, const SearchLimits& limits, EndgameTable* endgames)
      : limits_(limits),
        budget_(limits),
        ouril_(situation.state.ouril),
        selective_(limits.depth > most_turns),
        evaluation_share_(std::min(limits.depth, full_evaluation_depth)),
        moves_left_(situation.moves_left),
        network_(network_of(ouril_)),
        endgames_(endgames),
        root_{rows_of(situation.state), shape.lead_of(situation.state.holes, situation.state.mover),
              static_cast<int>(situation.earlier.size())} {
    path_.reserve(situation.earlier.size() + most_turns + stones_in_all);
    for (const State& state : situation.earlier) enter(rows_of(state));
    enter(root_.rows);
  }

  Analysis analyse(std::span<const Pit> row) {
    std::vector<ValuedMove> moves;
    for (Pits pits = legal_pits(root_.rows, ouril_); pits != 0; pits = without_lowest(pits)) {
      const Child& child = first_moves_[moves.size()] = child_of(root_, lowest(pits));
      moves.push_back({row[child.pit].name, 0, is_over(child.node, 1)});
    }
    return Deepening(*this, limits_, budget_, std::move(moves)).run();
  }

  void begin_round() {
    table_.grow_for(budget_.nodes());
    if (endgames_ == nullptr) return;
    // Once the game is near the endgame table, about a third of the time goes to building it, until it is complete.
    constexpr int nodes_for_a_step = 8;
    if (root_.rows.stones() <= 2 * endgames_->most_seeds() && endgames_->seeds() < endgames_->most_seeds()) {
      endgames_->build(budget_.nodes() / nodes_for_a_step, limits_.stop);
    }
    table_seeds_ = endgames_->seeds();
    began_in_table_ = root_.rows.stones() <= table_seeds_;
  }

  int worth(std::size_t move, int depth, int alpha, int beta) {
    return worth_of(first_moves_[move], depth, 0, alpha, beta);
  }

  static bool proves(int value) { return std::abs(value) >= proved_win; }
  static bool settled(int depth, int value) { return proves(value) && won - std::abs(value) <= depth; }

 private:
  // The network itself foresees several turns. So that a shallow search stays weak, one that is limited to fewer turns
  // than this uses only a share of the network's estimate.
  static constexpr int full_evaluation_depth = 8;

  [[nodiscard]] Child child_of(const Node& node, int pit) const {
    const Successor next = sow(node.rows, pit, ouril_);
    const int lead = node.lead + next.taken;
    return {{next.rows, next.again ? lead : -lead, next.taken > 0 ? 0 : node.quiet + 1}, pit, next.again, next.taken};
  }

  void enter(const Rows& rows) {
    path_.push_back(rows);
    ++on_path_[hash_of(rows) % on_path_.size()];
  }

  void leave() {
    --on_path_[hash_of(path_.back()) % on_path_.size()];
    path_.pop_back();
  }

  // If the game ends because of earlier moves, this lowers `earliest_cause_` to the earliest position involved.
  bool is_over(const Node& node, int ply) {
    if (std::abs(node.lead) > node.rows.stones() || legal_pits(node.rows, ouril_) == 0) return true;
    if (ply == moves_left_) {
      earliest_cause_ = 0;
      return true;
    }
    if (node.quiet < shortest_cycle || on_path_[hash_of(node.rows) % on_path_.size()] == 0) return false;
    for (int back = shortest_cycle; back <= node.quiet; back += 2) {
      if (path_[path_.size() - back] != node.rows) continue;
      earliest_cause_ = std::min(earliest_cause_, path_.size() - back);
      return true;
    }
    return false;
  }

  [[nodiscard]] int estimate(const Node& node) const {
    if (node.rows.stones() <= table_seeds_) return look_up(node);
    return one_stone * node.lead + network_.gain(node.rows) * evaluation_share_ / full_evaluation_depth;
  }

  [[nodiscard]] int look_up(const Node& node) const {
    constexpr int widest_margin = 7;
    const auto [gain, stages] = (*endgames_)[node.rows];
    const int margin = std::min(std::abs(node.lead + gain), widest_margin);
    // A margin of one is half a seed from a cycle, which may fall either way.
    const int size = margin <= 1 ? one_stone * margin : surely_won + one_stone * (margin - 1);
    // Delay counts against the player who stands to gain, or they might wait until the game ends in a repeat.
    const int delay = node.rows.stones() == root_.rows.stones() && gain != 0 ? stages + 1 : 0;
    return (node.lead + gain < 0 ? -size : size) - (gain < 0 ? -delay : delay);
  }

  // An extra turn changes neither the point of view nor the depth, so a turn is always searched to its end.
  int worth_of(const Child& child, int depth, int ply, int alpha, int beta) {
    if (child.again) return search(child.node, depth, ply + 1, alpha, beta);
    return -search(child.node, depth - 1, ply + 1, -beta, -alpha);
  }

  int search(const Node& node, int depth, int ply, int alpha, int beta) {
    if (budget_.spend()) return 0;
    if (is_over(node, ply)) return adjust_for_distance(by_lead(node.lead + node.rows.swept()), ply);
    // Once the game itself is in the table, search goes on through it to see the repeats that the table cannot.
    if (depth <= 0 || (!began_in_table_ && node.rows.stones() <= table_seeds_)) return estimate(node);
    return depth == 1 ? search_last_turn(node, ply, alpha, beta) : search_with_table(node, depth, ply, alpha, beta);
  }

  // The last turn is too cheap to be worth a table entry or ordering its moves.
  int search_last_turn(const Node& node, int ply, int alpha, int beta) {
    int best = -unbounded;
    enter(node.rows);
    Pits pits = legal_pits(node.rows, ouril_);
    while (pits != 0 && best < beta) {
      const int pit = highest(pits);
      pits -= one_in(pit);
      best = std::max(best, worth_of(child_of(node, pit), 1, ply, std::max(alpha, best), beta));
    }
    leave();
    return best;
  }

  // An estimate may be reused whatever path it was found on. A proof may not, if on this path it could run into a
  // repeat or the move limit.
  [[nodiscard]] bool is_usable(const TableEntry& entry, const Node& node, int depth, int ply) const {
    if (selective_ ? static_cast<int>(entry.depth) < depth : static_cast<int>(entry.depth) != depth) return false;
    if (!proves(entry.value)) return true;
    const int plies = won - std::abs(static_cast<int>(entry.value));
    return ply + plies < moves_left_ && (node.quiet == 0 || node.quiet + plies < shortest_cycle);
  }

  int search_with_table(const Node& node, int depth, int ply, int alpha, int beta) {
    const Row store = (stones_in_all - node.rows.stones() + node.lead) / 2;
    const auto is_of_node = [&](const TableEntry& entry) {
      return entry.own == node.rows.own && entry.other == node.rows.other && entry.store == store;
    };
    // A position has two possible slots. A new position replaces the one that was searched less deeply.
    TableEntry& one = table_[hash_of(node.rows)];
    TableEntry& another = table_[hash_of(node.rows) ^ 1];
    TableEntry& entry = is_of_node(one) || (!is_of_node(another) && one.depth <= another.depth) ? one : another;
    const bool known = is_of_node(entry);
    if (known && is_usable(entry, node, depth, ply)) {
      const int value = adjust_for_distance(entry.value, ply);
      if ((entry.at_least || value <= alpha) && (entry.at_most || value >= beta) && (entry.at_least || entry.at_most)) {
        return value;
      }
    }

    const std::size_t cause_before = std::exchange(earliest_cause_, path_.size());
    const auto [value, pit] = search_moves(node, known ? static_cast<int>(entry.pit) : -1, depth, ply, alpha, beta);
    // A value that depends on the path that led here cannot be reused on another.
    const bool reusable = earliest_cause_ >= path_.size();
    earliest_cause_ = std::min(earliest_cause_, cause_before);
    entry = {.own = node.rows.own,
             .value = adjust_for_distance(value, -ply),
             .other = node.rows.other,
             .store = store,
             .depth = static_cast<Row>(depth),
             .at_least = reusable && value > alpha,
             .at_most = reusable && value < beta,
             .pit = static_cast<Row>(pit)};
    return value;
  }

  // Returns the best value and its pit. The `likely` pit is tried before the other moves are generated.
  std::pair<int, int> search_moves(const Node& node, int likely, int depth, int ply, int alpha, int beta) {
    std::pair best{-unbounded, likely};
    Pits pits = legal_pits(node.rows, ouril_);
    enter(node.rows);
    if (likely >= 0) {
      best.first = worth_of(child_of(node, likely), depth, ply, alpha, beta);
      pits -= one_in(likely);
    }

    std::array<Child, row_length> children;
    int count = 0;
    for (; pits != 0 && best.first < beta; pits = without_lowest(pits)) {
      Child child = child_of(node, lowest(pits));
      if (depth > 2) __builtin_prefetch(&table_[hash_of(child.node.rows)]);
      child.priority = child.again ? estimate(child.node) : -estimate(child.node);
      int place = count++;
      for (; place > 0 && children[place - 1].priority < child.priority; --place) children[place] = children[place - 1];
      children[place] = child;
    }

    for (int index = 0; index < count && best.first < beta && !budget_.spent(); ++index) {
      const Child& child = children[index];
      const int floor = std::max(alpha, best.first);
      int value = unbounded;
      if (best.first > -unbounded) {
        // Later moves are expected to be worse, which a narrow window and a shorter look show more cheaply.
        const int cut = selective_ ? reduction(depth, index, floor - child.priority) : 0;
        if (cut > 0) value = worth_of(child, depth - cut, ply, floor, floor + 1);
        if (value > floor) value = worth_of(child, depth, ply, floor, floor + 1);
      }
      if (value == unbounded || (value > floor && value < beta)) value = worth_of(child, depth, ply, floor, beta);
      if (value > best.first) best = {value, value > alpha || best.second < 0 ? child.pit : best.second};
    }
    leave();
    return best;
  }

  const SearchLimits& limits_;
  SearchBudget budget_;
  bool ouril_;
  bool selective_;  // With no depth set, it may give up on poor lines early.
  int evaluation_share_;
  int moves_left_;
  const Network& network_;
  EndgameTable* endgames_;
  int table_seeds_ = -1;
  bool began_in_table_ = false;
  Node root_;
  std::array<Child, row_length> first_moves_{};
  TranspositionTable<TableEntry, 1 << 16> table_;  // Larger, and waiting for memory costs more than it saves.
  std::vector<Rows> path_;
  std::array<std::uint16_t, 1024> on_path_{};  // Counts the path's positions by hash, to avoid most scans.
  std::size_t earliest_cause_ = 0;
};

}  // namespace

Analysis analyse(const Situation& situation, const SearchLimits& limits, EndgameTable* endgames) {
  const auto row = std::span(situation.board.pits).subspan(shape.first_pit(situation.state.mover), row_length);
  return Search(situation, limits, endgames).analyse(row);
}

}  // namespace pitstone::oware
