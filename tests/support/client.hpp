// A client of the in-process service that speaks real JSON, and a table with two of them at it.
#pragma once

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <string>
#include <vector>

#include "tests/support/world.hpp"

namespace pitstone::testing {

using Json = nlohmann::json;

// A message's value as text: strings bare, the rest as JSON. The path is like "clock/south_ms".
std::string at(const Json& message, const std::string& path);
// The type of a message, or for an error "code" or "code/reason".
std::string outcome(const Json& answer);

class Client final : public ClientLink {
 public:
  // Connects, and does not say hello.
  explicit Client(World& world, AddressId from = unknown_address);
  Client(World& world, const std::string& name, AddressId from = unknown_address);
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() override { hang_up(); }

  // `fields` is JSON without its braces. `table` goes with every request once it is set.
  int post(const std::string& type, const std::string& fields = "");
  // The answer, or null if none has come.
  [[nodiscard]] Json answer_to(int id) const;
  Json ask(const std::string& type, const std::string& fields = "");
  // The outcome() of asking.
  std::string tries(const std::string& type, const std::string& fields = "") { return outcome(ask(type, fields)); }
  void post_text(const std::string& text);

  Json hello_with(const std::string& known_token);
  // Each of these sets `table`.
  Json create(const std::string& fields = "");
  Json go_to(const std::string& code, const std::string& type = "watch", const std::string& fields = "");

  void hang_up();
  // On a new connection: hello with the token, and watch the table.
  Json come_back();
  Json come_back_on(Node& wanted);
  Node& node() { return *node_; }

  [[nodiscard]] std::vector<Json> heard(const std::string& type) const;
  [[nodiscard]] Json last(const std::string& type) const;

  void send(Frame frame) override { inbox.push_back(std::move(frame)); }
  [[nodiscard]] bool is_backed_up() const override { return backed_up; }
  void close_for_flooding() override { closed_for_flooding = true; }
  [[nodiscard]] AddressId address() const override { return address_; }

  std::string token;
  std::string player;
  std::string table;
  std::vector<Frame> inbox;
  bool backed_up = false;
  bool closed_for_flooding = false;

 private:
  void connect(Node& node);

  World& world_;
  AddressId address_;
  Node* node_ = nullptr;
  std::shared_ptr<Session> session_;
  int connected_after_restarts_ = 0;
  int last_id_ = 0;
};

// Ama sits South, Bo sits North and Cy watches.
class AtATable : public ::testing::Test {
 protected:
  explicit AtATable(Settings settings = {.messages_per_second = 0}, std::size_t nodes = usual_nodes())
      : world(std::move(settings), 1, nodes) {}

  void sit_down(const std::string& create_fields = "");
  // The table as it stands.
  Json now() { return watcher.ask("watch"); }
  // Sows for whoever owns the pit, at the right ply.
  Json sow(char pit, const std::string& fields = "");
  // Expects each move to be accepted.
  void play(const std::string& pits);
  void play_to_the_end();
  std::string history();

  World world;
  Client south{world, "Ama"};
  Client north{world, "Bo"};
  Client watcher{world, "Cy"};
};

}  // namespace pitstone::testing
