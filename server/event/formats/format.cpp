#include "server/event/formats/format.hpp"

namespace pitstone {

EventFormat::Patience EventFormat::patience(const EventEditor& /*editor*/) const {
  return [](const Meeting& /*meeting*/, Seat /*side*/) { return limits::gone_after; };
}

std::vector<message::Placing> EventFormat::standings(const Event& event) const {
  return ranked(tally(event, adjustments(event)), points_then_tie_breaks);
}

const EventFormat& format_of(Format format) {
  // In the order of Format.
  static const std::array formats{&mixer_format(), &swiss_format(), &round_robin_format(), &knockout_format()};
  static_assert(std::tuple_size_v<decltype(formats)> == spellings<Format>.size());
  return *formats.at(static_cast<std::size_t>(format));
}

}  // namespace pitstone
