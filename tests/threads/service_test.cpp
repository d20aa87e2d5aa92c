// Runs the service with its real threads, and the log with its own, so that ThreadSanitizer can check them.
#include <gtest/gtest.h>
#include <spdlog/spdlog.h>

#include <list>

#include "server/cli/logging.hpp"
#include "server/service/runtime/worker_thread.hpp"
#include "server/store/sqlite/schema.hpp"
#include "tests/support/world.hpp"

namespace pitstone::testing {
namespace {

class TaskQueue {
 public:
  void post(std::function<void()> function) {
    const std::lock_guard lock(mutex_);
    waiting_.push_back(std::move(function));
    arrived_.notify_one();
  }

  void run_one() {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, [this] { return !waiting_.empty(); });
    const auto function = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    function();
  }

  void run_waiting() {
    std::unique_lock lock(mutex_);
    const auto functions = std::exchange(waiting_, {});
    lock.unlock();
    for (const auto& function : functions) function();
    std::this_thread::yield();
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<std::function<void()>> waiting_;
};

struct Player final : ClientLink {
  void send(Frame frame) override {
    if (frame->find(R"("re":)") != std::string::npos) answers.push_back(*frame);
    if (frame->find(R"("done":true)") != std::string::npos) findings.push_back(*frame);
    if (frame->starts_with(R"({"type":"sown")")) ++moves_heard;
  }
  void close_for_flooding() override { ADD_FAILURE(); }

  std::shared_ptr<Session> session;
  std::vector<std::string> answers;
  std::vector<std::string> findings;
  int moves_heard = 0;
};

class Threads : public ::testing::Test {
 protected:
  Threads() {
    migrate(database);
    service.emplace(
        Environment{clock,
                    random,
                    store,
                    thread,
                    background_thread,
                    {&search_worker, &another_search_worker},
                    {.messages_per_second = 0, .solver = {.memory = SolverSettings::least_memory}, .bot_pace = 0}});
    for (Player& player : players) {
      player.session = service->connect(player);
      service->receive(player.session, R"({"type":"hello","protocol":1})");
      service->receive(player.session, R"({"type":"create","game":"kalah","opponent":"local","id":0})");
    }
  }

  void run_until_each_has(std::size_t answers) {
    for (const Player& player : players) {
      while (player.answers.size() < answers) {
        tasks.run_one();
        clock.elapsed += limits::tick;
        service->tick();
      }
    }
  }

  FakeClock clock;
  SeededRandom random{1};
  sqlite::Database database{":memory:", sqlite::Database::Access::read_write};
  SqliteStore store{database};
  std::list<Player> players{40};
  TaskQueue tasks;
  WorkerThread thread{[this](std::function<void()> done) { tasks.post(std::move(done)); }};
  WorkerThread background_thread{[this](std::function<void()> done) { tasks.post(std::move(done)); }};
  WorkerThread search_worker{[this](std::function<void()> done) { tasks.post(std::move(done)); }};
  WorkerThread another_search_worker{[this](std::function<void()> done) { tasks.post(std::move(done)); }};
  std::optional<Service> service;
};

TEST_F(Threads, ManyTablesReadAndWriteAtOnce) {
  run_until_each_has(1);
  const std::string moves = "AaBCfD";
  for (const Player& player : players) {
    const std::string& table = player.answers.front();
    const std::string code = table.substr(table.find(R"("table":")"), 17);
    for (std::size_t ply = 0; ply < moves.size(); ++ply) {
      service->receive(player.session, R"({"type":"list_tables"})");
      service->receive(player.session, R"({"type":"rename","name":"Move )" + std::to_string(ply) + "\"}");
      service->receive(player.session, R"({"type":"sow","id":1,)" + code + R"(,"ply":)" + std::to_string(ply) +
                                           R"(,"move":")" + moves[ply] + "\"}");
    }
  }
  run_until_each_has(1 + moves.size());
  for (const Player& player : players) {
    EXPECT_TRUE(player.answers.back().starts_with(R"({"type":"sown")")) << player.answers.back();
  }
}

TEST_F(Threads, ALargeRoundIsPairedWhileTheStoreWorks) {
  const auto field = [](const std::string& message, const std::string& key) {
    const std::size_t start = message.find("\"" + key + "\":\"") + key.size() + 4;
    return "\"" + message.substr(start, message.find('"', start) - start) + "\"";
  };
  service->receive(players.front().session, R"({"type":"create_event","title":"T","format":"swiss","id":1})");
  while (players.front().answers.size() < 2) tasks.run_one();
  const std::string made = players.front().answers.back();
  const std::string as_host =
      R"({"type":"host","event":)" + field(made, "event") + R"(,"secret":)" + field(made, "host_secret");
  for (const Player& player : players) {
    for (int count = 0; count < 2; ++count)
      service->receive(player.session, as_host + R"(,"action":"add_guest","name":"G","id":2})");
  }
  run_until_each_has(3);
  for (const Player& player : players) {
    service->receive(player.session, as_host + R"(,"action":"start_round","round":1,"id":3})");
    service->receive(player.session, R"({"type":"list_tables","id":4})");
  }
  run_until_each_has(5);
  EXPECT_NE(players.back().answers[3].find(R"("playing":80)"), std::string::npos);
}

TEST_F(Threads, BotsAndStudiesShareOneSolver) {
  run_until_each_has(1);
  int stones = 0;
  for (const Player& player : players) {
    const std::string subject =
        R"("game":"kalah","position":"1-2-0-1-2-)" + std::to_string(stones++ % 10) + R"(-2-1-0-1-2-1-0-0-S"})";
    service->receive(player.session, R"({"type":"create","opponent":"bot","level":5,"seat":"north",)" + subject);
    service->receive(player.session, R"({"type":"analyse",)" + subject);
  }
  for (const Player& player : players) {
    while (player.findings.empty() || player.moves_heard == 0) {
      clock.elapsed += limits::tick;
      service->tick();
      tasks.run_waiting();
    }
    EXPECT_EQ(player.findings.front().find(R"("exact":false)"), std::string::npos) << player.findings.front();
  }
}

TEST(LogThread, WritesWhatIsWaitingBeforeItStops) {
  const auto earlier_logger = spdlog::default_logger();
  ::testing::internal::CaptureStderr();
  {
    const FakeClock clock;
    const Logging logging(clock);
    spdlog::error("last words");
  }
  spdlog::set_default_logger(earlier_logger);
  EXPECT_TRUE(::testing::internal::GetCapturedStderr().ends_with("error: last words\n"));
}

TEST_F(Threads, StoppingWithWorkUnderWayTellsNobody) {
  service.reset();
  for (const Player& player : players) EXPECT_TRUE(player.answers.empty());
}

}  // namespace
}  // namespace pitstone::testing
