#include "server/service/previews/link_previewer.hpp"

#include "protocol/text.hpp"
#include "server/pictures/board_picture.hpp"
#include "server/service/runtime/random_codes.hpp"

namespace pitstone {
namespace {

// A record's name for a game may add its ruleset in brackets, which an invitation can do without.
std::string short_name_of(const Game& game) { return std::string(game.variant().substr(0, game.variant().find(" ("))); }

std::string describe_pace(const Table& table) {
  if (!table.setup.clock) return "There is no clock, so take your time.";
  if (!table.is_by_days()) return "It is played against the clock.";
  const int days = *table.setup.clock->days;
  return days == 1 ? "You have a day for each move." : fmt::format("You have {} days for each move.", days);
}

LinkPreview preview_of(const Table& table, LinkTarget::Kind kind) {
  const Position position = table.play->position();
  const std::string game = short_name_of(*table.game);
  LinkPreview preview{"A game of " + game, "Open the table to see how it stands.", picture_name(*table.game, position)};
  if (table.status() == Status::waiting && kind == LinkTarget::Kind::seat) {
    preview.title = "Come and play " + game;
    preview.description = describe_pace(table) + " You need no account or app.";
  } else if (table.ending) {
    preview.description = "The game is over. Go through it move by move.";
    if (table.play->outcome() && table.game->board().keeps_score()) {
      const auto [fewer, more] = std::minmax(position.stores.south, position.stores.north);
      preview.title += fmt::format(", {} – {}", more, fewer);
    }
  }
  return preview;
}

std::optional<LinkPreview> preview_of(const EventOutline& event, bool is_door) {
  const Game* game = find_game(event.game);
  if (game == nullptr) return std::nullopt;
  const std::string plain_title = "A gathering to play " + short_name_of(*game);
  const char* invitation = is_door ? ". Join from your phone, with no account or app." : ". Watch the games live.";
  return LinkPreview{event.title.empty() ? plain_title : event.title, plain_title + (event.ended ? "." : invitation),
                     picture_name(*game, game->start()->position())};
}

}  // namespace

void find_preview(ThrottledCodeLookup& lookup, const LinkTarget& target, AddressId address,
                  const std::function<void(const std::optional<LinkPreview>&)>& done) {
  const std::string code = normal_code(target.code);
  if (target.kind == LinkTarget::Kind::event) {
    return lookup.find_outline_over_http(
        code, address, [done, is_door = code.size() == event_code_length](const std::optional<EventOutline>& event) {
          done(event ? preview_of(*event, is_door) : std::nullopt);
        });
  }
  lookup.find_table_over_http(code, address, [done, kind = target.kind](const FoundTable& found) {
    done(found.room ? std::optional(preview_of(found.room->table(), kind)) : std::nullopt);
  });
}

}  // namespace pitstone
