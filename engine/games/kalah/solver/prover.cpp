#include "games/kalah/solver/prover.hpp"

#include <mutex>
#include <span>

#include "games/kalah/solver/book.hpp"
#include "games/kalah/solver/threads.hpp"

namespace pitstone::kalah {
namespace {

constexpr std::uint64_t nodes_between_checks = 4096;
// Below this many stones above the endgame table, a search is over before another thread could make use of knowing.
constexpr int stones_worth_sharing = 6;

// Threads all search the same tree, and each puts off a move that another is in the middle of (ABDADA).
struct Team {
  std::atomic<bool> finished = false;
  std::array<std::atomic<Proofs::Key>, 4096> in_progress{};

  std::atomic<Proofs::Key>& sign_for(Proofs::Key key) { return in_progress[(key >> 32) % in_progress.size()]; }
};

class Hand {
 public:
  Hand(const Prover& prover, Team& team) : prover_(prover), team_(team), known_stones_(prover.endgames.stones()) {}

  std::uint64_t nodes = 0;
  bool stopped = false;

  // A bound that says whether the rows are worth `target`, which has the parity of their stones: a lower bound if they
  // are, and an upper one if not. It means nothing once `stopped`.
  int test(Rows rows, int stones, Proofs::Key key, int target, int likely_pit) {
    const std::uint64_t nodes_before = nodes++;
    if (nodes % nodes_between_checks == 0) stopped = team_.finished.load(std::memory_order_relaxed) || prover_.stop();
    Verdict verdict{-stones};
    Options options;
    const int count = list_options(rows, stones, target, options, verdict);
    if (verdict.bound < target) search_options(std::span(options).first(count), stones, target, likely_pit, verdict);
    if (stopped) return 0;
    const Known known =
        verdict.bound >= target ? Known{verdict.bound, stones, verdict.pit} : Known{-stones, verdict.bound};
    prover_.proofs.keep(key, stones, known, nodes - nodes_before);
    return verdict.bound;
  }

 private:
  struct Option {
    Sequel sequel;
    Proofs::Key key;
    const std::int8_t* endgame;
    int pit;
    int likely_reply;
    int promise;
  };
  using Options = std::array<Option, row_length>;

  struct Verdict {
    int bound{};
    int pit = row_length;

    void raise(int worth, int by_pit) {
      if (worth < bound) return;
      bound = worth;
      pit = by_pit;
    }
  };

  // Settles what arithmetic can, and asks memory for the rest all at once, since waiting for it is most of the cost.
  int list_options(Rows rows, int stones, int target, Options& options, Verdict& verdict) const {
    int count = 0;
    for (int pit = row_length - 1; pit >= 0 && verdict.bound < target; --pit) {
      if (count_in(rows.own, pit) == 0) continue;
      const Sequel sequel = sequel_of(rows, pit, prover_.captures_lone_stone);
      const int left = stones - sequel.gain;
      if (sequel.rows.over()) {
        verdict.raise(sequel.worth(sequel.rows.swept()), pit);
      } else if (sequel.gain - left >= target) {
        verdict.raise(sequel.gain - left, pit);
      } else {
        Option& option = options[count++];
        option.sequel = sequel;
        option.pit = pit;
        option.endgame = left <= known_stones_ ? prover_.endgames.find(sequel.rows) : nullptr;
        if (option.endgame != nullptr) {
          __builtin_prefetch(option.endgame);
        } else {
          prover_.proofs.fetch(option.key = Proofs::key_of(sequel.rows));
        }
      }
    }
    return count;
  }

  // Says whether what is known of the option settles it.
  bool recall(Option& option, int stones, int target, Verdict& verdict) const {
    const Sequel& sequel = option.sequel;
    if (option.endgame != nullptr) {
      verdict.raise(sequel.worth(*option.endgame), option.pit);
      return true;
    }
    const Known known = prover_.proofs.find(option.key, stones - sequel.gain);
    const int least = sequel.worth(sequel.again ? known.least : known.most);
    const int most = sequel.worth(sequel.again ? known.most : known.least);
    option.likely_reply = known.best_pit;
    if (least < target && most >= target) return false;
    verdict.raise(least >= target ? least : most, option.pit);
    return true;
  }

  // Extra turns from the store backwards; then a large gain, near the store, that leaves few replies to refute.
  static int promise_of(const Option& option, int likely_pit) {
    if (option.pit == likely_pit) return 1 << 20;
    if (option.sequel.again) return (1 << 16) + option.pit;
    return 8 * option.sequel.gain + option.pit - 4 * occupied_pits(option.sequel.rows.own);
  }

  void search_options(std::span<Option> options, int stones, int target, int likely_pit, Verdict& verdict) {
    std::array<Option*, std::size_t{2} * row_length> queue;
    std::size_t count = 0;
    for (Option& option : options) {
      if (recall(option, stones, target, verdict)) {
        if (verdict.bound >= target) return;
        continue;
      }
      option.promise = promise_of(option, likely_pit);
      std::size_t place = count++;
      for (; place > 0 && queue[place - 1]->promise < option.promise; --place) queue[place] = queue[place - 1];
      queue[place] = &option;
    }

    const bool shared = prover_.threads > 1 && stones > known_stones_ + stones_worth_sharing;
    const std::size_t first_pass = count;
    for (std::size_t index = 0; index < count && verdict.bound < target && !stopped; ++index) {
      Option& option = *queue[index];
      if (!shared) {
        search(option, stones, target, verdict);
        continue;
      }
      auto& sign = team_.sign_for(option.key);
      if (index > 0 && index < first_pass && sign.load(std::memory_order_relaxed) == option.key) {
        queue[count++] = &option;
      } else if (index == 0 || !recall(option, stones, target, verdict)) {
        sign.store(option.key, std::memory_order_relaxed);
        search(option, stones, target, verdict);
        sign.store(0, std::memory_order_relaxed);
      }
    }
  }

  void search(const Option& option, int stones, int target, Verdict& verdict) {
    const Sequel& sequel = option.sequel;
    const int next_target = sequel.again ? target - sequel.gain : sequel.gain - target + 2;
    verdict.raise(sequel.worth(test(sequel.rows, stones - sequel.gain, option.key, next_target, option.likely_reply)),
                  option.pit);
  }

  const Prover& prover_;
  Team& team_;
  int known_stones_;
};

}  // namespace

Proof Prover::known(Rows rows) const {
  const int stones = rows.stones();
  if (rows.over()) return {rows.swept(), rows.swept()};
  if (stones <= endgames.stones()) return {*endgames.find(rows), *endgames.find(rows)};

  if (const auto value = look_up(book, rows)) return {*value, *value};
  const Known kept = proofs.find(Proofs::key_of(rows), stones);
  return {kept.least, kept.most};
}

Proof Prover::prove(Rows rows, int guess) const {
  const int stones = rows.stones();
  const Proofs::Key key = Proofs::key_of(rows);
  Proof proof = known(rows);
  guess += (guess + stones) & 1;
  while (proof.least < proof.most && !stop()) {
    const int target = std::clamp(guess, proof.least + 2, proof.most);
    const int likely_pit = proofs.find(key, stones).best_pit;
    Team team;
    std::mutex reporting;
    on_threads(threads, [&] {
      Hand hand(*this, team);
      const int bound = hand.test(rows, stones, key, target, likely_pit);
      const std::lock_guard lock(reporting);
      proof.nodes += hand.nodes;
      if (hand.stopped || team.finished.exchange(true)) return;
      guess = (bound >= target ? proof.least : proof.most) = bound;
    });
    if (!team.finished) break;
  }
  return proof;
}

}  // namespace pitstone::kalah
