// Keys for comparing people's names: whether two are the same name, and whether they look the same.
#pragma once

#include <string>
#include <string_view>

namespace pitstone {

// Returns a key that is equal for two spellings of the same name.
// Letter case, accents, apostrophes and the punctuation between words make no
// difference, and a letter such as ł, ɔ or қ equals the plain one that is typed for it. Scripts are kept apart.
// Keys may change between versions, so do not store them. docs/reference/events.md has the rule.
std::string name_key(std::string_view name);

// Returns a key that is equal for names that look alike, such as "Sam" with a Latin and with a Cyrillic "a". They may
// be different people's names, so use it only to decide who is shown with a number. Two names with the same name_key()
// can have different keys here.
std::string look_key(std::string_view name);

}  // namespace pitstone
