#include "protocol/records/scanner.hpp"

#include <algorithm>
#include <utility>

#include "protocol/records/record.hpp"
#include "protocol/text.hpp"

namespace pitstone {
namespace {

constexpr std::string_view separators = " ,;|";

void skip_separators(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
}

// Each is cleaned, which makes every kind of space a plain one.
std::vector<std::string> tidy_lines(std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::vector<std::string> lines;
  while (!text.empty()) {
    // Files that were joined have one at the start of each.
    if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    std::string& line = lines.emplace_back(clean_text(text.substr(0, end)));
    line.erase(0, line.find_first_not_of(separators));
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }
  return lines;
}

// Takes `[Name "value"]` off the front, with straight quotes or a word processor's.
std::optional<std::pair<std::string, std::string>> take_tag(std::string_view& text) {
  const auto skip_space = [&] { take_prefix(text, " "); };
  take_prefix(text, "[");
  skip_space();
  const std::string_view name = text.substr(0, text.find_first_of(" \"]"));
  text.remove_prefix(name.size());
  skip_space();
  const bool curly = take_prefix(text, "“");
  if (name.empty() || !(curly || take_prefix(text, "\""))) return std::nullopt;

  std::string value;
  while (!text.empty()) {
    if (take_prefix(text, curly ? "”" : "\"")) {
      skip_space();
      if (take_prefix(text, "]")) return std::pair(folded(name), std::move(value));
      return std::nullopt;
    }
    if (text.starts_with("\\\"") || text.starts_with("\\\\")) text.remove_prefix(1);
    value.push_back(text.front());
    text.remove_prefix(1);
  }
  return std::nullopt;
}

// Comments and variations, which may run over many lines.
struct Asides {
  bool in_comment = false;
  int variations = 0;
  int opened_on = 0;

  [[nodiscard]] bool open() const { return in_comment || variations > 0; }

  // Says whether that character belongs to one.
  bool swallows(char mark, int line) {
    if (!open()) opened_on = line;
    if (in_comment || mark == '{') {
      in_comment = mark != '}';
      return true;
    }
    if (mark != '(' && variations == 0) return false;
    if (mark == '(') ++variations;
    if (mark == ')') --variations;
    return true;
  }
};

std::vector<Word> words_of(std::string_view text, int line, Asides& asides) {
  std::vector<Word> words;
  std::string word;
  const auto finish_word = [&] {
    if (!word.empty()) words.push_back(read_word(std::exchange(word, {}), line));
  };
  for (const char mark : text) {
    if (asides.swallows(mark, line) || separators.find(mark) != std::string_view::npos) {
      finish_word();
    } else {
      word.push_back(mark);
    }
  }
  finish_word();
  return words;
}

std::ptrdiff_t count_of(const std::vector<Word>& words, WordKind kind) {
  return std::ranges::count(words, kind, &Word::kind);
}

bool is_number(const Word& word) { return word.kind == WordKind::number || word.kind == WordKind::figure; }

// A stray of a letter or two is likelier a slip than a word.
bool is_prose(const Word& word) { return word.kind == WordKind::stray && word.text.size() > 2; }

class Scanner {
 public:
  explicit Scanner(std::string_view text) : lines_(tidy_lines(text)) {}

  std::vector<WrittenGame> scan() && {
    for (line_ = 1; line_ <= std::ssize(lines_); ++line_) scan_line(lines_[line_ - 1]);
    if (asides_.open()) {
      throw BadRecord(
          "unclosed",
          asides_.in_comment ? "A comment begins with { and has no }." : "A variation begins with ( and has no ).",
          asides_.opened_on);
    }
    if (games_.empty() && skipped_.empty()) throw BadRecord("empty", "The record is empty.");
    if (games_.empty()) throw BadRecord("empty", "This is neither a tag nor moves, and no game follows.", skipped_[0]);
    std::vector<int>& noted = games_.back().skipped_lines;
    std::ranges::copy(skipped_, std::back_inserter(noted));
    noted.resize(std::min(noted.size(), limits::noted_titles));
    return std::move(games_);
  }

 private:
  enum class Stage : std::uint8_t { between_games, tags, moves };

  void scan_line(std::string_view text) {
    const bool in_aside = asides_.open();
    const bool tagged = !in_aside && text.starts_with('[');
    for (; !in_aside && text.starts_with('['); skip_separators(text)) add_tag(text);

    Asides after = asides_;
    std::vector<Word> words = words_of(text, line_, after);
    if (!in_aside && !tagged && !begins_one_line_game(words) && is_title(words, after)) {
      if (skipped_.size() < limits::noted_titles) skipped_.push_back(line_);
      return;
    }
    if (in_aside && !games_.empty()) games_.back().last_line = line_;
    asides_ = after;
    for (Word& word : words) add_word(std::move(word));
    if (stage_ != Stage::between_games && !text.empty()) games_.back().last_line = line_;
  }

  void begin_game() {
    if (games_.size() == limits::record_games) {
      throw BadRecord("too_long", "A record may hold at most " + std::to_string(limits::record_games) + " games.");
    }
    games_.push_back({.skipped_lines = std::exchange(skipped_, {}), .first_line = line_, .last_line = line_});
    stage_ = Stage::tags;
  }

  void add_tag(std::string_view& text) {
    auto tag = take_tag(text);
    if (!tag) throw BadRecord("bad_tag", "A tag is written like [Variant \"Oware Abapa\"].", line_);
    if (stage_ != Stage::tags || games_.back().tags.contains(tag->first)) begin_game();
    games_.back().tags[tag->first] = {std::move(tag->second), line_};
    games_.back().last_line = line_;
  }

  void add_word(Word word) {
    if (word.kind == WordKind::decoration || (is_number(word) && stage_ == Stage::between_games)) return;
    if (stage_ == Stage::between_games) begin_game();
    WrittenGame& game = games_.back();
    game.last_line = line_;
    if (word.kind == WordKind::result) {
      if (word.text != "*") game.tags["result"] = {std::move(word.text), line_};
      stage_ = Stage::between_games;
    } else {
      game.words.push_back(std::move(word));
      stage_ = Stage::moves;
    }
  }

  // "POSITION moves FfB…", or a name and PlayStrategy's moves. Leaves only the moves in `words`.
  bool begins_one_line_game(std::vector<Word>& words) {
    auto head = std::ranges::find(words, WordKind::position, &Word::kind);
    const bool named = words.size() > 2 && words[0].kind == WordKind::stray && words[1].kind == WordKind::squares &&
                       stage_ != Stage::tags && (stage_ != Stage::moves || one_line_game_ == games_.size());
    if (head == words.end() && !named) return false;
    if (stage_ != Stage::tags) begin_game();
    if (head == words.end()) head = words.begin();
    games_.back().tags[head->kind == WordKind::position ? "fen" : "event"] = {head->text, line_};
    if (++head != words.end() && folded(head->text) == "moves") ++head;
    words.erase(words.begin(), head);
    stage_ = Stage::moves;
    one_line_game_ = games_.size();
    return true;
  }

  // Words are a title only where a game could begin next, so that a slip among the moves is never passed over.
  [[nodiscard]] bool is_title(const std::vector<Word>& words, const Asides& after) const {
    if (words.empty()) return false;
    const bool numbered = is_number(words.front());
    if (numbered && words.size() > 1 && words[1].is_move()) return false;
    const std::ptrdiff_t strays = std::ranges::count_if(words, is_prose);
    const bool wordy = strays > 0 && strays >= std::ranges::count_if(words, &Word::is_move);
    const bool above_first_tags = games_.empty() && !after.open() && next_line().starts_with('[');
    if (stage_ == Stage::between_games) return wordy || (above_first_tags && !numbered && words.size() <= 2);
    if (!wordy || numbered || words.front().is_move() || stage_ == Stage::tags) return false;
    Asides none;
    return next_line().starts_with('[') || count_of(words_of(next_line(), 0, none), WordKind::position) > 0;
  }

  [[nodiscard]] std::string_view next_line() const {
    const auto found =
        std::find_if_not(lines_.begin() + line_, lines_.end(), [](const auto& text) { return text.empty(); });
    return found == lines_.end() ? std::string_view() : *found;
  }

  std::vector<std::string> lines_;
  int line_ = 0;
  Asides asides_;
  Stage stage_ = Stage::between_games;
  std::vector<WrittenGame> games_;
  std::size_t one_line_game_ = 0;  // The latest, counted from 1.
  std::vector<int> skipped_;       // Since the last game began.
};

}  // namespace

const WrittenGame::Tag* WrittenGame::tag(std::string_view name) const {
  const auto found = tags.find(name);
  return found == tags.end() || found->second.value.empty() || found->second.value == "?" ? nullptr : &found->second;
}

std::vector<WrittenGame> scan_records(std::string_view text) { return Scanner(text).scan(); }

}  // namespace pitstone
