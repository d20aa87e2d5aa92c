// The program's commands. Each prints its result, or throws with a sentence that names the cause.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "protocol/limits.hpp"

namespace pitstone {

inline constexpr const char* default_data_folder = "pitstone-data";

// The addresses have already been checked with parse_authority() and parse_web_url().
struct ServeOptions {
  std::string listen = "127.0.0.1:8080";
  std::string data = default_data_folder;
  bool lan = false;
  std::string public_url;
  std::vector<std::string> allowed_hosts;
  std::string event_key;
  int rate_limit = limits::messages_per_second;
  std::size_t max_connections = limits::connections;
  std::size_t max_per_address = limits::connections_per_address;
};
void serve(const ServeOptions& options);

// Either a file, or a game with its moves.
struct ReplayOptions {
  std::optional<std::string> file;
  std::optional<std::string> game;
  std::optional<std::string> position;
  std::string moves;
  bool json = false;
};
void replay(const ReplayOptions& options);

void perft(const std::string& game, int depth);

void back_up_folder(const std::string& data, const std::string& file);
void check_folder(const std::string& data);

}  // namespace pitstone
