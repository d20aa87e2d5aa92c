#include "games/kalah/solver/prover.hpp"

#include <mutex>
#include <span>

#include "games/kalah/solver/book.hpp"
#include "games/kalah/solver/move_order.hpp"
#include "games/kalah/solver/threads.hpp"

namespace pitstone::kalah {
namespace {

constexpr std::uint64_t nodes_between_checks = 4096;
// Threads coordinate only on positions with this many stones more than the endgame table has. Smaller ones end too
// soon.
constexpr int stones_worth_sharing = 6;

// Threads all search the same tree, and each puts off a move that another is in the middle of (ABDADA).
struct SharedState {
  std::atomic<bool> finished = false;
  std::array<std::atomic<ProofTable::Key>, 4096> in_progress{};

  std::atomic<ProofTable::Key>& marker_for(ProofTable::Key key) {
    return in_progress[(key >> 32) % in_progress.size()];
  }
};

class SearchThread {
 public:
  SearchThread(const Prover& prover, SharedState& shared)
      : prover_(prover), shared_(shared), order_(prover.captures_lone_stone), known_stones_(prover.endgames.stones()) {}

  std::uint64_t nodes = 0;
  bool stopped = false;

  // Tests whether the position is worth at least `target`, which must have the same parity as `stones`. Returns a lower
  // bound if it is, and an upper bound if it is not. The result is meaningless once `stopped` is set.
  // It is flattened because, in a unity build, GCC would stop inlining its small helpers.
  [[gnu::flatten]] int test(Rows rows, int stones, ProofTable::Key key, int target, int likely_pit) {
    const std::uint64_t nodes_before = nodes++;
    if (nodes % nodes_between_checks == 0) stopped = shared_.finished.load(std::memory_order_relaxed) || prover_.stop();
    BestSoFar best{-stones};
    Options options;
    const int count = list_options(rows, stones, target, options, best);
    if (best.bound < target) {
      const std::span listed = std::span(options).first(count);
      // This is done for every move, even one that the tables will settle, because it fills the wait for memory.
      for (Option& option : listed) {
        if (option.endgame != nullptr) continue;
        option.priority = order_.priority_of(rows, stones, option.pit, option.successor) +
                          (option.pit == likely_pit ? MoveOrder::best_before : 0);
      }
      search_options(listed, stones, target, best);
    }
    if (stopped) return 0;
    const Bounds known = best.bound >= target ? Bounds{best.bound, stones, best.pit} : Bounds{-stones, best.bound};
    prover_.proofs.store(key, stones, known, nodes - nodes_before);
    return best.bound;
  }

 private:
  struct Option {
    Successor successor;
    ProofTable::Key key;
    const std::int8_t* endgame;
    int pit;
    int likely_reply;
    int priority;
  };
  using Options = std::array<Option, row_length>;

  struct BestSoFar {
    int bound{};
    int pit = row_length;

    void raise(int worth, int by_pit) {
      if (worth < bound) return;
      bound = worth;
      pit = by_pit;
    }
  };

  // Settles the moves that counting alone can decide, and lists the rest. Their table entries are all prefetched here,
  // because waiting for memory is most of the cost.
  int list_options(Rows rows, int stones, int target, Options& options, BestSoFar& best) const {
    int count = 0;
    for (int pit = row_length - 1; pit >= 0 && best.bound < target; --pit) {
      if (count_in(rows.own, pit) == 0) continue;
      const Successor successor = successor_of(rows, pit, prover_.captures_lone_stone);
      const int left = stones - successor.gain;
      if (successor.rows.either_is_empty()) {
        best.raise(successor.worth(successor.rows.swept()), pit);
      } else if (successor.gain - left >= target) {
        best.raise(successor.gain - left, pit);
      } else {
        Option& option = options[count++];
        option.successor = successor;
        option.pit = pit;
        option.endgame = left <= known_stones_ ? prover_.endgames.find(successor.rows) : nullptr;
        if (option.endgame != nullptr) {
          __builtin_prefetch(option.endgame);
        } else {
          prover_.proofs.prefetch(option.key = ProofTable::key_of(successor.rows));
        }
      }
    }
    return count;
  }

  // Returns whether the tables already decide this move.
  bool settle_from_tables(Option& option, int stones, int target, BestSoFar& best) const {
    const Successor& successor = option.successor;
    if (option.endgame != nullptr) {
      best.raise(successor.worth(*option.endgame), option.pit);
      return true;
    }
    const Bounds known = prover_.proofs.find(option.key, stones - successor.gain);
    const int least = successor.worth(successor.again ? known.least : known.most);
    const int most = successor.worth(successor.again ? known.most : known.least);
    option.likely_reply = known.best_pit;
    if (least < target && most >= target) return false;
    best.raise(least >= target ? least : most, option.pit);
    return true;
  }

  void search_options(std::span<Option> options, int stones, int target, BestSoFar& best) {
    std::array<Option*, std::size_t{2} * row_length> queue;
    std::size_t count = 0;
    for (Option& option : options) {
      if (settle_from_tables(option, stones, target, best)) {
        if (best.bound >= target) return;
        continue;
      }
      std::size_t place = count++;
      for (; place > 0 && queue[place - 1]->priority < option.priority; --place) queue[place] = queue[place - 1];
      queue[place] = &option;
    }

    const bool cooperate = prover_.threads > 1 && stones > known_stones_ + stones_worth_sharing;
    const std::size_t first_pass = count;
    for (std::size_t index = 0; index < count && best.bound < target && !stopped; ++index) {
      Option& option = *queue[index];
      if (!cooperate) {
        search(option, stones, target, best);
        continue;
      }
      auto& marker = shared_.marker_for(option.key);
      if (index > 0 && index < first_pass && marker.load(std::memory_order_relaxed) == option.key) {
        queue[count++] = &option;
      } else if (index == 0 || !settle_from_tables(option, stones, target, best)) {
        marker.store(option.key, std::memory_order_relaxed);
        search(option, stones, target, best);
        marker.store(0, std::memory_order_relaxed);
      }
    }
  }

  void search(const Option& option, int stones, int target, BestSoFar& best) {
    const Successor& successor = option.successor;
    const int next_target = successor.again ? target - successor.gain : successor.gain - target + 2;
    best.raise(
        successor.worth(test(successor.rows, stones - successor.gain, option.key, next_target, option.likely_reply)),
        option.pit);
  }

  const Prover& prover_;
  SharedState& shared_;
  MoveOrder order_;
  int known_stones_;
};

}  // namespace

Proof Prover::known(Rows rows) const {
  const int stones = rows.stones();
  if (rows.either_is_empty()) return {rows.swept(), rows.swept()};
  if (stones <= endgames.stones()) return {*endgames.find(rows), *endgames.find(rows)};

  if (const auto value = look_up(book, rows)) return {*value, *value};
  const Bounds stored = proofs.find(ProofTable::key_of(rows), stones);
  return {stored.least, stored.most};
}

Proof Prover::prove(Rows rows) const {
  const int stones = rows.stones();
  const ProofTable::Key key = ProofTable::key_of(rows);
  Proof proof = known(rows);
  if (proof.least == proof.most) return proof;
  // A good first guess at the value saves a search or two.
  int guess = MoveOrder(captures_lone_stone).estimate(rows, stones / 8) / one_stone;
  guess += (guess + stones) & 1;
  while (proof.least < proof.most && !stop()) {
    const int target = std::clamp(guess, proof.least + 2, proof.most);
    const int likely_pit = proofs.find(key, stones).best_pit;
    SharedState shared;
    std::mutex reporting;
    run_on_threads(threads, [&] {
      SearchThread thread(*this, shared);
      const int bound = thread.test(rows, stones, key, target, likely_pit);
      const std::lock_guard lock(reporting);
      proof.nodes += thread.nodes;
      if (thread.stopped || shared.finished.exchange(true)) return;
      guess = (bound >= target ? proof.least : proof.most) = bound;
    });
    if (!shared.finished) break;
  }
  return proof;
}

}  // namespace pitstone::kalah
