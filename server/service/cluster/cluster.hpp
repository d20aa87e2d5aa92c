// All that the rest of the service asks about other nodes, which are other servers that share its PostgreSQL store.
// This class is the answer for a server that runs alone, so its functions do next to nothing. MultiNodeCluster
// overrides them.
#pragma once

#include <functional>
#include <set>

#include "protocol/requests.hpp"
#include "server/store/node_messages.hpp"
#include "server/store/shared_store.hpp"

namespace pitstone {

struct RequestContext;
struct Room;
class TableRoom;

class Cluster {
 public:
  using Commit = std::function<CommitResult(Store&, const Batch&)>;
  using Serve = std::function<void(const RequestContext&, const Request&)>;

  virtual ~Cluster() = default;

  // Notices to other nodes travel with commits. CommitBatcher calls these four.

  // Gives the function that commits the next batch, on the store's thread.
  virtual Commit prepare_commit() {
    return [](Store& store, const Batch& batch) { return CommitResult{store.commit(batch)}; };
  }
  virtual void finish_commit(const CommitResult& /*result*/) {}
  [[nodiscard]] virtual bool has_notices_to_send() const { return false; }
  // Whether to make an empty commit, to show the others that this node is alive.
  [[nodiscard]] virtual bool needs_heartbeat(Millis /*since_last_commit*/) const { return false; }

  // Changes that are stored reach the other nodes by themselves. These tell them of things that are not stored.

  virtual void send_notice(Notice::Kind /*kind*/, std::string_view /*about*/,
                           std::initializer_list<std::string_view> /*details*/) {}
  // One of a person's connections has begun or ceased to follow the table or event with that code.
  virtual void arrive(const std::string& /*code*/, const PlayerId& /*player*/) {}
  virtual void depart(const std::string& /*code*/, const PlayerId& /*player*/) {}
  // Lets the lobbies of other nodes show the table, for as long as it is public and followed here.
  virtual void share_listing(const TableRoom& /*room*/) {}

  // These ask what the other nodes have said.

  // Applies notices that have arrived between two of our commits.
  virtual void receive(const Inbox& /*inbox*/) {}
  [[nodiscard]] virtual std::set<PlayerId> people_elsewhere(const std::string& /*code*/) const { return {}; }
  [[nodiscard]] virtual std::vector<TableCode> open_tables_elsewhere() const { return {}; }
  // Gives only the most watched games.
  [[nodiscard]] virtual std::vector<TableCode> listed_tables_elsewhere() const { return {}; }

  // These keep a client from seeing an older state here than it has seen on another node.

  // Calls `then` once memory shows all that other nodes have stored until now, or with false if the store failed.
  virtual void catch_up(const std::function<void(bool caught_up)>& then) { then(true); }
  // Calls `serve`, after catching up if the request needs it.
  virtual void serve_when_current(const RequestContext& context, const Request& request, const Serve& serve) {
    serve(context, request);
  }
  // Whether a room that waits for a reload may lack changes that clients have already seen on another node.
  [[nodiscard]] virtual bool may_have_changed_elsewhere(const Room& /*room*/) const { return false; }
  // Whether followers are sent each move that a reload finds, unless there are many. Otherwise they get one snapshot.
  [[nodiscard]] virtual bool replays_missed_entries() const { return false; }

  // These share out work, so that two nodes do not both do it.

  // Whether this node takes the event's automatic steps, and moves the table's bots.
  [[nodiscard]] virtual bool is_responsible_for_event(const EventCode& /*code*/) const { return true; }
  [[nodiscard]] virtual bool is_responsible_for_table(const Table& /*table*/) const { return true; }
  // Whether this node loads a game by days or an event when its due time comes.
  [[nodiscard]] virtual bool looks_after_due_room(const std::string& /*code*/) const { return true; }
  // Whether this node keeps a table's wake time while the table is not in its memory.
  [[nodiscard]] virtual bool wakes_unloaded_tables() const { return true; }
  virtual void set_pairing(const EventCode& /*code*/, bool /*pairing*/) {}
  [[nodiscard]] virtual bool is_pairing_elsewhere(const EventCode& /*code*/) const { return false; }
  virtual bool try_lock_matchmaking() { return true; }
  virtual void unlock_matchmaking() {}

  // These are about this node's own life.

  virtual void tick() {}
  [[nodiscard]] virtual std::size_t node_count() const { return 1; }
  // Returns whether this node's visitors may have another node to go to. If so, clocks stand still while they move.
  virtual bool prepare_to_leave() { return false; }
  // Whether this node has lost the store while others may still have it. Its visitors should then be sent to them.
  [[nodiscard]] virtual bool is_cut_off() const { return false; }
};

}  // namespace pitstone
