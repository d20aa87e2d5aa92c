// Two friends whose devices get notifications, on the in-process service.
#pragma once

#include "tests/support/client.hpp"

namespace pitstone::testing {

class BetweenFriends : public AtATable {
 protected:
  using Kinds = std::vector<std::string>;

  BetweenFriends() {
    world.send_pushes();
    for (auto [client, name] : {std::pair(&south, "Ama"), {&north, "Bo"}, {&watcher, "Cy"}}) {
      client->come_back();
      client->ask("rename", R"("name":")" + std::string(name) + "\"");
      subscribe(*client, name);
    }
  }

  // The device's endpoint is "fake:" and then its name.
  static void subscribe(Client& client, const std::string& device, const std::string& more = "") {
    ASSERT_EQ(client.tries("subscribe_push", R"("endpoint":"fake:)" + device +
                                                 R"(","p256dh":"k","auth":"s","site":"https://a.example")" + more),
              "ok");
  }

  // Waits for all that is due, and gives the kinds that the device has been sent since the last call for it.
  Kinds pushed_to(const std::string& device) {
    world.pass(limits::seen_wait + limits::due_check);
    Kinds kinds;
    std::size_t& next = next_push_[device];
    for (; next < world.push_service.received.size(); ++next) {
      const auto& push = world.push_service.received[next];
      if (push.endpoint != "fake:" + device) continue;
      kinds.push_back(at(push.news, "kind"));
      latest_news = push.news;
    }
    return kinds;
  }

  // Lets that much play time go by. The watcher is then at the table, and the players' pages are closed.
  void later(Millis time) {
    south.hang_up();
    north.hang_up();
    world.settle();
    world.skip(time);
    world.pass(2 * limits::due_check);
    watcher.come_back();
  }

  // The pit's owner opens their page, sows it, and closes the page.
  void visit_and_sow(char pit) {
    Client& mover = pit < 'a' ? south : north;
    mover.come_back();
    ASSERT_EQ(outcome(sow(pit)), "sown");
    mover.hang_up();
  }

  Json latest_news;

 private:
  std::map<std::string, std::size_t> next_push_;
};

}  // namespace pitstone::testing
