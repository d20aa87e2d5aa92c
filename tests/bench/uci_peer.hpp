// Another Oware engine, run as a child process and spoken to in UCI. Throws std::runtime_error if it goes away.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <cstdio>
#include <string>
#include <string_view>

namespace pitstone::bench {

class UciPeer {
 public:
  // `command` is for the shell.
  explicit UciPeer(const std::string& command);
  ~UciPeer();
  UciPeer(const UciPeer&) = delete;
  UciPeer& operator=(const UciPeer&) = delete;

  void new_game();
  // `moves` is every move so far, a letter each.
  std::string move_after(const std::string& moves, std::chrono::milliseconds time);

 private:
  void tell(const std::string& line);
  // Reads up to the next line with this prefix, and gives the rest of that line.
  std::string await(std::string_view start);

  pid_t process_ = 0;
  std::FILE* to_ = nullptr;
  std::FILE* from_ = nullptr;
};

}  // namespace pitstone::bench
