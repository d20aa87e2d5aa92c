#include "server/event/formats/format.hpp"

namespace pitstone {

EventFormat::NoShowWait EventFormat::no_show_wait(const EventEditor& /*editor*/) const {
  return [](const Meeting& /*meeting*/, Seat /*side*/) { return limits::gone_after; };
}

std::vector<message::Placing> EventFormat::standings(const Event& event) const {
  return ranked(tally(event, adjustments(event)), points_then_tie_breaks);
}

template <std::size_t... index>
static auto all_formats(std::index_sequence<index...> /*indexes*/) {
  return std::array{make_format(FormatTag<static_cast<Format>(index)>{})...};
}

const EventFormat& format_of(Format format) {
  static const auto formats = all_formats(std::make_index_sequence<spellings<Format>.size()>{});
  return *formats.at(static_cast<std::size_t>(format));
}

}  // namespace pitstone
