// Reads flags from environment variables: --public-url is also PITSTONE_PUBLIC_URL. Only main.cpp includes this,
// because CLI11 is slow to compile.
#pragma once

#include <CLI/CLI.hpp>

#include <cctype>
#include <cstdlib>
#include <string>

#include "protocol/text.hpp"

namespace pitstone {

inline std::string variable_for(const CLI::Option& flag) {
  std::string name = "PITSTONE_";
  for (const char letter : flag.get_lnames().front()) {
    name.push_back(letter == '-' ? '_' : static_cast<char>(std::toupper(letter)));
  }
  return name;
}

// Fills in the flags that were not given. CLI11 can do this itself, but some releases silently ignore a bad value.
inline void read_flag_variables(CLI::App& command) {
  for (CLI::Option* flag : command.get_options()) {
    if (!flag->nonpositional() || flag == command.get_help_ptr() || flag->count() > 0) continue;
    const std::string name = variable_for(*flag);
    const char* value = std::getenv(name.c_str());
    if (value == nullptr || *value == '\0') continue;
    try {
      flag->add_result(flag->get_items_expected_max() > 1 ? split_list(value) : std::vector<std::string>{value});
      flag->run_callback();
    } catch (const CLI::ParseError& error) {
      throw CLI::ValidationError(name, error.what());
    }
  }
}

}  // namespace pitstone
