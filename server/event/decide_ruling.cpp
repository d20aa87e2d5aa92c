#include "server/event/decide_ruling.hpp"

#include <algorithm>

#include "server/event/meetings.hpp"

namespace pitstone {

MaybeRefusal decide_ruling(EventEditor& editor, const ProgressByTable& progress, const TableCode& table,
                           const Ruling& ruling, const std::string& once) {
  const Event& event = editor.event;
  const auto number = std::ranges::find_if(event.open_meetings, [&](MeetingNumber open) {
    const std::vector<TableCode>& tables = event.meeting(open).tables;
    return !tables.empty() && tables.back() == table;
  });
  if (number == event.open_meetings.end())
    return not_allowed("not_this_meeting", "That game is not being played here.");
  const Meeting& meeting = event.meeting(*number);
  if (ruling.kind == RulingKind::add_time && !event.settings.clock) {
    return not_allowed("no_clock", "This game has no clock.");
  }
  const bool is_repeat = !once.empty() && std::ranges::count(meeting.rulings, once, &event_fact::Ruled::once) > 0;
  if (is_repeat || ruling.kind == (meeting.paused_at ? RulingKind::pause : RulingKind::resume)) return std::nullopt;
  const TableProgress* game = current_table_of(meeting, progress);
  if (ruling.kind == RulingKind::take_back && (game == nullptr || game->ply != ruling.ply + 1)) {
    return Refusal{ErrorCode::stale_ply, "That is not the game's last move."};
  }
  editor.record(event_fact::Ruled{meeting.number, ruling, once});
  return std::nullopt;
}

}  // namespace pitstone
