#include "protocol/events/settings.hpp"

#include <algorithm>
#include <set>

#include "protocol/json/fields.hpp"
#include "protocol/text.hpp"

namespace pitstone {

std::vector<GuestNumber> as::seed_list(const JsonFields& fields, const char* key) {
  auto seeds = list(limits::seeds, between(1, limits::guests))(fields, key);
  if (std::set(seeds.begin(), seeds.end()).size() < seeds.size()) JsonFields::refuse(key, "names a guest twice");
  return seeds;
}

std::vector<int> as::board_list(const JsonFields& fields, const char* key) {
  const auto boards = list(limits::event_tables, between(1, limits::event_tables))(fields, key);
  const std::set in_order(boards.begin(), boards.end());
  return {in_order.begin(), in_order.end()};
}

std::string as::colour(const JsonFields& fields, const char* key) {
  std::string value = lower_case(fields.text(key));
  if (value.size() != 7 || value[0] != '#' || value.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
    JsonFields::refuse(key, "must be a colour such as \"#1a6b52\"");
  }
  return value;
}

PublicSettings public_part(const EventSettings& settings) {
  PublicSettings shown;
  for_each_setting([&](const char* /*key*/, auto member, ShownTo shown_to, const auto&... /*read_value*/) {
    if (shown_to == ShownTo::everyone) shown.values.*member = settings.*member;
  });
  return shown;
}

EventSettings with_changes(EventSettings settings, const EventSettings& changes,
                           const std::vector<std::string_view>& keys) {
  for_each_setting([&](const char* key, auto member, const auto&... /*rest*/) {
    if (std::ranges::count(keys, key) > 0) settings.*member = changes.*member;
  });
  return settings;
}

}  // namespace pitstone
