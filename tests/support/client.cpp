#include "tests/support/client.hpp"

namespace pitstone::testing {

std::string at(const Json& message, const std::string& path) {
  const Json::json_pointer pointer("/" + path);
  if (!message.contains(pointer)) return "no " + path + " in " + message.dump();
  const Json& value = message[pointer];
  return value.is_string() ? value.get<std::string>() : value.dump();
}

std::string outcome(const Json& answer) {
  if (answer.is_null()) return "no answer";
  if (at(answer, "type") != "error") return at(answer, "type");
  return at(answer, "code") + (answer.contains("reason") ? "/" + at(answer, "reason") : "");
}

Client::Client(World& world, AddressId from) : world_(world), address_(from) { connect(world.next_node()); }

Client::Client(World& world, const std::string& name, AddressId from) : Client(world, from) {
  const Json welcome = ask("hello", R"("protocol":1,"name":)" + Json(name).dump());
  token = at(welcome, "token");
  player = at(welcome, "player");
}

void Client::connect(Node& node) {
  node_ = &node;
  session_ = node.service->connect(*this);
  connected_after_restarts_ = node.restarts;
}

void Client::hang_up() {
  if (session_ && connected_after_restarts_ == node_->restarts) node_->service->disconnect(session_);
  session_.reset();
}

void Client::post_text(const std::string& text) { node_->service->receive(session_, text); }

int Client::post(const std::string& type, const std::string& fields) {
  post_text(R"({"type":")" + type + R"(","id":)" + std::to_string(++last_id_) +
            (table.empty() ? "" : R"(,"table":")" + table + "\"") + (fields.empty() ? "" : "," + fields) + "}");
  return last_id_;
}

Json Client::answer_to(int id) const {
  const std::string ending = R"("re":)" + std::to_string(id) + "}";
  for (auto frame = inbox.rbegin(); frame != inbox.rend(); ++frame) {
    if ((*frame)->ends_with(ending)) return Json::parse(**frame);
  }
  return nullptr;
}

Json Client::ask(const std::string& type, const std::string& fields) {
  const int id = post(type, fields);
  world_.settle();
  return answer_to(id);
}

Json Client::hello_with(const std::string& known_token) {
  Json welcome = ask("hello", R"("protocol":1,"token":")" + known_token + "\"");
  if (outcome(welcome) == "welcome") {
    token = at(welcome, "token");
    player = at(welcome, "player");
  }
  return welcome;
}

Json Client::create(const std::string& fields) {
  Json answer = ask("create", R"("game":"kalah")" + (fields.empty() ? "" : "," + fields));
  if (outcome(answer) == "table") table = at(answer, "table");
  return answer;
}

Json Client::go_to(const std::string& code, const std::string& type, const std::string& fields) {
  table = code;
  return ask(type, fields);
}

Json Client::come_back() { return come_back_on(world_.next_node()); }

Json Client::come_back_on(Node& wanted) {
  hang_up();
  connect(wanted);
  const Json welcome = hello_with(token);
  return table.empty() ? welcome : ask("watch");
}

std::vector<Json> Client::heard(const std::string& type) const {
  std::vector<Json> messages;
  for (const Frame& frame : inbox) {
    if (frame->starts_with(R"({"type":")" + type + "\"")) messages.push_back(Json::parse(*frame));
  }
  return messages;
}

Json Client::last(const std::string& type) const {
  for (auto frame = inbox.rbegin(); frame != inbox.rend(); ++frame) {
    if ((*frame)->starts_with(R"({"type":")" + type + "\"")) return Json::parse(**frame);
  }
  return nullptr;
}

void AtATable::sit_down(const std::string& create_fields) {
  ASSERT_EQ(outcome(south.create(create_fields)), "table");
  ASSERT_EQ(at(north.go_to(south.table, "join"), "you"), "north");
  ASSERT_EQ(at(watcher.go_to(south.table), "you"), "null");
}

Json AtATable::sow(char pit, const std::string& fields) {
  const Json table = now();
  Client& mover = pit < 'a' || at(table, "opponent") == "local" ? south : north;
  return mover.ask("sow", R"("ply":)" + at(table, "ply") + R"(,"takebacks":)" + at(table, "takebacks") +
                              R"(,"move":")" + pit + "\"" + (fields.empty() ? "" : "," + fields));
}

void AtATable::play(const std::string& pits) {
  for (const char pit : pits) ASSERT_EQ(outcome(sow(pit)), "sown") << "pit " << pit;
}

void AtATable::play_to_the_end() {
  for (Json table = now(); at(table, "status") == "playing"; table = now()) {
    ASSERT_EQ(outcome(sow(at(table, "legal/0").front())), "sown");
  }
}

std::string AtATable::history() {
  const Json table = now();
  std::string moves;
  for (const Json& move : table["history"]) moves += at(move, "move");
  return moves;
}

}  // namespace pitstone::testing
