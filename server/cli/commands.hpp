// The program's commands. Each prints its result, or throws with a sentence that names the cause.
#pragma once

#include <cstddef>
#include <exception>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "protocol/limits.hpp"

namespace pitstone {

inline constexpr const char* default_data_folder = "pitstone-data";

// Thrown for a failure whose cause has already been printed.
struct AlreadyReported : std::exception {};

// Where the games are.
struct StoreOptions {
  std::filesystem::path data = default_data_folder;
  std::string database;  // A PostgreSQL URL, which takes the folder's place.
};

// The addresses have already been checked with parse_authority() and parse_web_url().
struct ServeOptions {
  std::string listen = "127.0.0.1:8080";
  StoreOptions store;
  bool lan = false;
  std::string public_url;
  std::vector<std::string> allowed_hosts;
  std::string event_key;
  int rate_limit = limits::messages_per_second;
  std::size_t max_connections = limits::connections;
  std::size_t max_per_address = limits::connections_per_address;
  std::optional<int> thinkers;
  int solver_megabytes = limits::solver_megabytes;
  double bot_pace = 1;
  std::string metrics_token;
  std::string log_format = "text";
  std::optional<int> keep_days;
  std::filesystem::path client_folder;  // Empty to serve the client that is built in.
};
void serve(const ServeOptions& options);

struct HostOptions {
  std::filesystem::path data;  // Empty for the system's usual place.
  std::optional<int> port;
  bool no_browser = false;
  std::filesystem::path client_folder;
};
void host_on_laptop(const HostOptions& options);

// Moves as typed, from a game's opening or from a position.
struct TypedMoves {
  std::optional<std::string> game;
  std::optional<std::string> position;
  std::string moves;
};

// When there is a file, `typed` holds at most a game.
struct ReplayOptions {
  std::optional<std::string> file;
  std::string encoding = "UTF-8";
  TypedMoves typed;
  bool json = false;
};
void replay(const ReplayOptions& options);

struct SolverOptions {
  int memory_megabytes = limits::solver_megabytes;
  std::optional<int> threads;
};

struct AnalyseOptions {
  TypedMoves typed;
  SolverOptions solver;
  std::optional<double> seconds;
  bool no_book = false;
  bool best_only = false;
  bool json = false;
};
void analyse(const AnalyseOptions& options);

struct BookOptions {
  std::string game;
  int plies = limits::book_plies;
  SolverOptions solver;
};
void print_book(const BookOptions& options);

void perft(const std::string& game, int depth);

void back_up_store(const StoreOptions& store, const std::filesystem::path& file);
void check_store(const StoreOptions& store);
void close_in_store(const StoreOptions& store, const std::string& code_or_link);
void list_evenings(const StoreOptions& store);
// `public_url` has already been checked with parse_web_url().
void print_host_link(const StoreOptions& store, const std::string& code_or_link, const std::string& public_url);
// Copies the data folder's store into the database.
void transfer_store(const StoreOptions& store);

}  // namespace pitstone
