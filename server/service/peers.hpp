// The other nodes as this one knows them: which are alive, and who is where on each. Nothing here is stored. On a
// server that is alone, there are none and nothing is kept.
#pragma once

#include <functional>
#include <map>
#include <set>

#include "server/service/surroundings.hpp"
#include "server/store/node_messages.hpp"

namespace pitstone {

// Besides tables and events, where players are, there are these.
namespace place {
inline constexpr char prefix = '*';
inline constexpr const char* open_tables = "*open";  // Their codes, while a player is there.
inline constexpr const char* listed_tables = "*listed";
inline constexpr const char* seeking = "*seeking";  // Tickets of the turnstile.
inline constexpr const char* pairing = "*pairing";  // Events whose next round is being worked out.
}  // namespace place

class Peers {
 public:
  using Visit = std::pair<std::string, std::string>;  // A place, and who is there.

  explicit Peers(const Surroundings& world);

  [[nodiscard]] bool possible() const { return world_.shared != nullptr; }
  [[nodiscard]] std::size_t count() const { return others_.size(); }

  // On this node. They are counted, and the others hear of the first arrival and the last departure.
  void arrive(std::string_view place, std::string_view who);
  void depart(std::string_view place, std::string_view who);
  // For a node that is stopping: its visitors are expected on another before its lease ends.
  void hide_departures() { departures_hidden_ = true; }
  void remark(std::string_view notices);

  [[nodiscard]] bool is_elsewhere(const Visit& visit) const;
  [[nodiscard]] std::set<std::string> elsewhere_at(const std::string& place) const;
  // Whether this is the first of the nodes that have someone there. None if there is no such node. It only spares
  // work: two nodes may both believe it, and the store decides between them.
  [[nodiscard]] std::optional<bool> leads_at(const std::string& place) const;
  // The same for a table, which with nobody at it goes with its event.
  [[nodiscard]] std::optional<bool> leads_table(const TableCode& code, const std::optional<EventCode>& event) const;
  // Whether a table that no node leads falls to this one.
  [[nodiscard]] bool inherits(const TableCode& code) const;

  [[nodiscard]] bool has_remarks() const { return starting_again_ || !comings_.empty() || !remarks_.empty(); }
  // For the next commit.
  std::string take_remarks();
  // After a commit of our own, when all that was said before it has been heard. Only then can a silence be judged.
  void count_silence();
  // Whether some visitors may be unable to move through no fault of theirs: their node has gone quiet, and they have
  // not yet turned up on another.
  [[nodiscard]] bool has_stranded_visitors() const;
  // The others may have missed some of our remarks.
  void start_again() { starting_again_ = possible(); }
  // We may have missed some of theirs.
  void doubt_everyone();

  // Takes in the notices about nodes and visits, and passes on the rest.
  void hear(std::string_view node_message, const std::function<void(const Notice&)>& rest);

  // When a visit begins on the other nodes, or has ended on all of them.
  std::function<void(const Visit& visit, bool there)> on_change;

 private:
  struct Node {
    std::set<Visit> visits;
    std::int64_t start = 0;  // How often it had started again, when it last did.
    bool doubted = false;
    Millis silence{};
  };

  // Null unless its remarks can be followed.
  Node* recognise(const Notice& introduction);
  void update_stranded(Millis passed);
  void add(Node& node, const Visit& visit);
  void remove(Node& node, const Visit& visit);

  const Surroundings& world_;
  std::string id_;
  std::int64_t start_ = 0;
  std::map<Visit, int> here_;
  std::map<std::string, Node, std::less<>> others_;
  std::set<PlayerId> stranded_;  // Those who were on nodes whose lease has ended.
  Millis stranded_for_{};
  std::string comings_;
  std::string remarks_;
  Millis spoke_at_{};
  Millis counted_at_{};
  bool starting_again_;
  bool departures_hidden_ = false;
};

}  // namespace pitstone
