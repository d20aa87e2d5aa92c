// Every limit and wait that a user can meet, each with its reason. docs/reference/limits.md lists them for owners.
#pragma once

#include <chrono>
#include <cstddef>

namespace pitstone {

using Millis = std::chrono::milliseconds;

// An allowance that holds `burst` uses and refills at `per_second`.
struct Rate {
  double per_second;
  double burst;
};

// An allowance for everyone together, of which the visitors at one address may use only a part.
struct SharedRate {
  Rate all;
  Rate per_address;
};

namespace limits {

using namespace std::chrono_literals;

// --- One message ---

// An event's settings at their longest are 3,200 characters in any script, and lists of boards and seeds.
inline constexpr std::size_t message_bytes = std::size_t{32} * 1024;
// For any request but a host's. The longest honest one, a line of table talk in escaped emoji, is about 3 KB. A longer
// message counts against its connection's rate once for every so many bytes.
inline constexpr std::size_t request_bytes = 4096;
// Requests nest two deep, and copying deep JSON recurses.
inline constexpr int message_depth = 8;
inline constexpr std::size_t request_id_bytes = 64;
// Room for a move with five further choices.
inline constexpr std::size_t move_bytes = 64;
// Fits a phone's header. Longer names are shortened.
inline constexpr std::size_t name_characters = 24;
// One character can stack any number of accents.
inline constexpr std::size_t name_bytes = 256;
inline constexpr std::size_t talk_characters = 140;
inline constexpr std::size_t talk_bytes = 1024;
// The longest id of a key is 43 bytes.
inline constexpr std::size_t key_bytes = 64;
// A link with a long host name, a prefix and a seat pass.
inline constexpr std::size_t qr_bytes = 300;

// --- One game record ---

// About fifty of PlayStrategy's games, with their clocks.
inline constexpr std::size_t record_bytes = std::size_t{256} * 1024;
// All are replayed, on the thread that runs the games.
inline constexpr int record_moves = 20'000;
inline constexpr std::size_t record_games = 500;
inline constexpr std::size_t record_tag_characters = 120;
inline constexpr std::size_t record_tag_bytes = 1024;
// For each game. More are skipped without a note, or the answer could be many times the text.
inline constexpr std::size_t noted_titles = 10;
// From its first part to its last.
inline constexpr Millis record_wait = 60s;
// A rule's diagram is a record this small. A whole room may open the rules at once, so these are not counted.
inline constexpr std::size_t uncounted_record_bytes = 256;
// In KiB. With the wait above, the server's rate bounds what unfinished records can hold.
inline constexpr SharedRate record_text{.all = {256, 16 * 1024}, .per_address = {64, 4 * 1024}};
inline constexpr Rate record_text_per_connection{.per_second = 16, .burst = 1024};

// --- One connection ---

// A person taps a few times a second. `--rate-limit` sets it; two seconds' worth may come at once.
inline constexpr int messages_per_second = 50;
// Messages over the rate that are answered before the sender counts as a flood and is closed.
inline constexpr Rate refused_messages{.per_second = 10, .burst = 500};
// WebSocket pings and pongs, which the service never sees.
inline constexpr Rate control_frames{.per_second = 10, .burst = 500};
// Requests that wait behind the one being served.
inline constexpr std::size_t queued_requests = 1024;
// A page shows one table; a wall of boards shows dozens.
inline constexpr std::size_t subscriptions = 64;
// A page follows one event.
inline constexpr std::size_t followed_events = 16;
// About a hundred snapshots, beside the message being written. Someone further behind has stopped reading.
inline constexpr std::size_t unsent_bytes = std::size_t{1024} * 1024;
// When all connections together have this much unsent, each may keep only a little.
inline constexpr std::size_t unsent_bytes_in_all = std::size_t{64} * 1024 * 1024;
inline constexpr std::size_t unsent_bytes_when_crowded = std::size_t{64} * 1024;
// Left alone, the kernel would hold megabytes for each client that has stopped reading.
inline constexpr int socket_buffer_bytes = 64 * 1024;
inline constexpr Millis stalled_write = 15s;
// To send a request's header, or to sit idle between HTTP requests.
inline constexpr Millis http_wait = 10s;
inline constexpr std::size_t http_header_bytes = std::size_t{16} * 1024;
inline constexpr Millis hello_wait = 10s;
// Well inside the 60 s after which proxies drop a quiet socket.
inline constexpr Millis ping_after = 10s;
inline constexpr Millis drop_after_silence = 25s;
// For a peer to answer our close frame.
inline constexpr Millis close_wait = 2s;
// How often the waits above are checked, and so how late they may be.
inline constexpr Millis connection_check = 1s;

// --- One person ---

// Tabs, plus dead connections that have not timed out yet.
inline constexpr std::size_t connections_per_person = 32;
inline constexpr int unfinished_tables_per_person = 100;
inline constexpr Rate talk{.per_second = 0.5, .burst = 10};
// Each sends a snapshot to everyone at the person's tables.
inline constexpr Rate renames{.per_second = 0.2, .burst = 10};
// Devices that are signed in. Each browser counts as one.
inline constexpr int devices_per_person = 20;
// Making links and recovery keys, approving devices and signing them out. Each is stored.
inline constexpr Rate key_changes{.per_second = 0.1, .burst = 30};
// A page that waits to be approved asks again every two seconds, and each time the person's devices are told.
inline constexpr Rate key_uses{.per_second = 2, .burst = 30};
// The longest that browsers keep a cookie. Each visit starts it again.
inline constexpr Millis cookie_lifetime = 400 * 24h;
// How long after a game's or an event's last change its list tells someone that their seat was given away.
inline constexpr Millis alert_lifetime = 30 * 24h;
// Desks and alerts in one list.
inline constexpr int listed_roles = 200;
// Finished tables shown under "my tables", and tables in each public list.
inline constexpr int listed_tables = 20;

// --- One table ---

inline constexpr std::size_t watchers = 20'000;
// A larger audience is written to this many at a time, with other work in between.
inline constexpr std::size_t watchers_told_at_once = 32;
// Every watcher may be told of each, so the whole crowd shares one allowance.
inline constexpr Rate crowd_reactions{.per_second = 2, .burst = 20};
// Commands that wait behind the one being stored. The players' own are always let in.
inline constexpr std::size_t queued_commands = 1024;
// Offers, takebacks, passes and listings, for each seat. Moves, resigning and timeouts are always allowed.
inline constexpr int side_entries = 500;
// Each sends a snapshot, and a stream of those would drown an opponent on a slow link.
inline constexpr Rate side_entry_rate{.per_second = 1, .burst = 30};
// A declined player may ask again, but not pester.
inline constexpr int rematch_offers = 3;
inline constexpr Millis shortest_clock = 1s;
inline constexpr Millis longest_clock = 30 * 24h;
inline constexpr Millis longest_increment = 30 * 24h;
// The most of a move's time that may be put down to the network.
inline constexpr Millis lag_allowance = 1s;
// How long the player to move must be gone before the other may claim a timed game.
inline constexpr Millis claim_wait = 60s;
// How long a seat must stand empty before the opponent may invite its owner back.
inline constexpr Millis invite_wait = 60s;
// How long a stranger may be gone before both have moved, until the game is called off.
inline constexpr Millis stranger_wait = 30s;
// How long an offer of a timed rematch stands once its sender has gone. A page that is reloaded is back by then.
inline constexpr Millis rematch_offer_wait = 10s;
inline constexpr Millis pass_lifetime = 10min;
// Requests for a seat whose key is lost: those that wait for an answer, and all that one table takes.
inline constexpr int open_seat_requests = 3;
inline constexpr int seat_requests = 50;
// Presence goes to the whole audience, so changes are gathered.
inline constexpr Millis presence_interval = 1s;
inline constexpr Millis idle_room = 60s;

// --- One event ---

// Pairing a round takes time and memory by the square of this.
inline constexpr int guests = 1500;
inline constexpr int event_tables = guests / 2;
// A round robin of 200 has 19,900.
inline constexpr int meetings = 25'000;
// Keeps the weights of a Swiss pairing within 64 bits.
inline constexpr int swiss_rounds = 30;
// A Swiss round is checked against the rounds to come in a field of up to this many: one bit of a word for each guest.
// In a larger field each guest has yet to meet over half of the others, so a pairing with no repeat always exists.
inline constexpr int swiss_planned_field = 64;
// That check tries this many pairings of the round, and places this many pairs in each search for the later rounds.
inline constexpr int swiss_pairings_tried = 60;
inline constexpr int swiss_search_steps = 4000;
// The rest of a knockout's field is drawn by lot.
inline constexpr std::size_t seeds = 256;
// A guest list is also compared with this many of the names that a guest had before the host renamed them.
inline constexpr std::size_t former_names = 4;
// Each fits the wall at a size that the back of the room can read.
inline constexpr std::size_t title_characters = 80;
inline constexpr std::size_t notice_characters = 280;
inline constexpr std::size_t prompt_characters = 140;
inline constexpr std::size_t prompts = 20;
// A guest list has full names.
inline constexpr std::size_t guest_name_characters = 48;
inline constexpr Millis shortest_time_limit = 1min;
inline constexpr Millis shortest_round_break = 5s;
inline constexpr Millis longest_event_wait = 24h;
// The whole journal is read to load an event. Past this, it can only be ended, exported and deleted.
inline constexpr int event_entries = 400'000;
// So that no one person can use up the journal. A host's are settings, announcements, passes and secrets.
inline constexpr int changes_per_guest = 2000;
inline constexpr int changes_per_host = 5000;
inline constexpr Rate guest_change_rate{.per_second = 1, .burst = 30};
// Every guest may ask for their place at once, as after a change of address. This many more may wait beside them.
inline constexpr std::size_t spare_place_requests = 20;
inline constexpr int place_requests = 10'000;
// People who have kept the desk.
inline constexpr std::size_t hosts = 100;
// Each is the whole evening in one message.
inline constexpr Rate exports{.per_second = 0.2, .burst = 12};
// Connections beside those of guests and hosts, who always get in.
inline constexpr std::size_t event_watchers = 2000;
// Commands that wait behind those being stored. Every guest may have one, and a host's are always let in.
inline constexpr std::size_t queued_event_commands = 4096;
// What one message shows of a long evening. Exports have it all.
inline constexpr std::size_t wall_standings = 200;
inline constexpr std::size_t desk_meetings = 100;
inline constexpr std::size_t guest_history = 200;
// Guests hear at once in a small room. In a large one, changes are gathered for a millisecond for every so many.
inline constexpr int guests_told_per_ms = 10;
// A wall or a desk is sent the whole room, so changes are gathered: for this long, and a millisecond for each guest.
inline constexpr Millis overview_interval = 250ms;
// How often an event is looked over for waits that have run out.
inline constexpr Millis upkeep_interval = 500ms;
// A round of more guests is paired on another thread.
inline constexpr std::size_t paired_in_place = 64;

// --- An evening's patience ---

// In a mixer, a guest waits this long for a stranger who is looking at their phone, before taking second best.
inline constexpr Millis second_best_wait = 15s;
// A silent phone may be in a pocket. After this long its owner is taken to have gone.
inline constexpr Millis gone_after = 5min;
// How long a mixer calls a guest whose phone is silent, and how long if their partner could meet someone else.
inline constexpr Millis mixer_call = 90s;
inline constexpr Millis mixer_call_when_others_wait = 20s;
// Before a mixer's game may be left because the other phone is silent.
inline constexpr Millis skip_wait = 60s;
// Guests at a wooden board may never take their phones out, so the wall stops calling them.
inline constexpr Millis board_call = 3min;
// A report that nobody has challenged then stands.
inline constexpr Millis report_wait = 3min;
// A guest with no phone cannot tap "ready".
inline constexpr Millis phoneless_chat = 3min;
inline constexpr Millis last_call_wait = 2min;

// --- The server ---

// `--max-connections` sets it; the descriptor limit, less the reserve, lowers it.
inline constexpr std::size_t connections = 100'000;
// Descriptors kept for the store, for pages and for telling visitors that the server is full.
inline constexpr std::size_t reserved_descriptors = 64;
// `--max-per-address` sets it. A festival can share one address.
inline constexpr std::size_t connections_per_address = 10'000;
// Sockets allowed beyond the WebSockets: a phone opens six to load a page. After that, the oldest makes way.
inline constexpr std::size_t http_connections = 10'000;
// Slows the guessing of codes. WebSockets share one such budget, and HTTP has another.
inline constexpr SharedRate unknown_codes{.all = {20, 1000}, .per_address = {1, 300}};
inline constexpr Rate unknown_codes_per_connection{.per_second = 0.2, .burst = 30};
// Wrong recovery keys and device links. They have 128 bits, so this only spares the store.
inline constexpr Rate unknown_keys_per_connection{.per_second = 0.02, .burst = 10};
// People who are stored only because they made a link or a recovery key.
inline constexpr SharedRate people_with_only_keys{.all = {1, 1000}, .per_address = {0.05, 200}};
// A thousand guests at one venue can each open a table at once. Rematches have such a budget of their own.
inline constexpr SharedRate new_rooms{.all = {5, 2000}, .per_address = {0.25, 1000}};
inline constexpr Rate new_rooms_per_connection{.per_second = 0.2, .burst = 200};
inline constexpr SharedRate new_events{.all = {0.5, 500}, .per_address = {0.02, 100}};
inline constexpr Rate new_events_per_connection{.per_second = 0.02, .burst = 20};
// Wrong guesses at the owner's key. Someone who has shown it, or who has a desk, has an allowance of their own instead.
inline constexpr SharedRate wrong_event_keys{.all = {0.5, 500}, .per_address = {0.02, 50}};
inline constexpr Rate wrong_event_keys_per_host{.per_second = 0.02, .burst = 20};
// An event where nobody ever met is deleted after this long without a change. Posters are printed well ahead.
inline constexpr Millis unused_event_lifetime = 180 * 24h;
// How soon the desk offers a laptop's new address, after it changes to another wifi.
inline constexpr Millis address_check = 2s;
// Tables that nobody joined or played at are deleted after this long, or sooner beyond this many.
inline constexpr Millis unused_table_lifetime = 7 * 24h;
inline constexpr int unused_tables = 500'000;
static_assert(new_rooms.per_address.per_second * (unused_table_lifetime / 1s) < unused_tables / 3.0,
              "One address must not be able to push out other people's invitations.");
inline constexpr Millis sweep_interval = 60s;
// With --keep-days, every stored table is looked at this often.
inline constexpr Millis expiry_interval = 1h;
// How often the server looks for the owner's requests, and how long `close` and `host-link` wait for it.
inline constexpr Millis owner_check = 1s;
inline constexpr Millis owner_request_wait = 20s;
// People remembered after they leave, so that coming back needs no read.
inline constexpr std::size_t recent_people = 4096;
// Reads and changes that wait for a stalled disk. A connection has at most one, but may hang up and leave it.
inline constexpr std::size_t storage_jobs = 100'000;
// A sync costs more than all else in a move. With this many changes in a tick, they are gathered for a while, which
// with the system's lateness stays within 10 ms.
inline constexpr std::size_t changes_in_a_busy_tick = 50;
inline constexpr Millis gathering = 9ms;
// A code that is taken, or a store that was ahead of us. Either is rare, and several in a row mean a fault.
inline constexpr int conflicts = 8;
// Log lines that visitors or a failing disk can cause.
inline constexpr Rate log_lines{.per_second = 1, .burst = 50};
inline constexpr std::size_t waiting_log_lines = 256;
// Far beyond what any machine could count, and small enough for the stack.
inline constexpr int perft_depth = 32;

// --- Bots and analysis ---

// `--solver-memory` sets it. It holds the tables that suit the opening of Kalah, for both rule sets.
inline constexpr int solver_megabytes = 512;
// How far the opening books reach, and the most that `pitstone book` will attempt.
inline constexpr int book_plies = 5;
inline constexpr int most_book_plies = 9;
// Where nothing can be proved, and no time is given.
inline constexpr Millis usual_search = 3s;
// `--thinkers` sets it. A large machine is not all ours to fill.
inline constexpr int usual_thinkers = 8;
// Thinking is done in slices, so that nobody waits long for a thread.
inline constexpr Millis study_slice = 250ms;
// The top level's, for a move. The more bots wait, the shorter it is.
inline constexpr Millis longest_bot_slice = 600ms;
inline constexpr Millis shortest_bot_slice = 20ms;
// Bots come first, but other work that has been passed over for this long gets a slice.
inline constexpr Millis first_look_patience = 300ms;
inline constexpr Millis background_patience = 1s;
// What is not proved by then stays an estimate.
inline constexpr Millis longest_bot_proof = 20s;
inline constexpr int analysis_slices = 120;
inline constexpr int review_slices = 240;
// Each holds a game's moves. A connection has at most three. As many again may be hints, which are soon over.
inline constexpr std::size_t studies = 2000;
inline constexpr std::size_t studies_per_address = studies / 2;
// The coach speaks of a live game's first few positions, which are those of most games.
inline constexpr int open_plies = 6;
// A position to analyse that is within this many moves of a live game's counts as help with that game.
inline constexpr std::size_t plies_near_live = 6;
// Someone who watched a live game gets no help with it for this long afterwards, for this many games.
inline constexpr Millis watcher_wait = 10min;
inline constexpr std::size_t watched_tables = 128;
// Each takes up to a second to find, and everyone asks for the day's.
inline constexpr std::size_t remembered_puzzles = 256;
// Each replays its game on the thread that runs the games. Stepping through one asks for a few a second.
inline constexpr Rate studies_per_connection{.per_second = 10, .burst = 100};
inline constexpr int puzzle_number = 999'999;
// Enough to rehearse a large evening.
inline constexpr int event_bots = 200;
// Bots that may be on a move against each other at once. Those with a person to play are never held back.
inline constexpr std::size_t rehearsing_bots = 300;
// In a mixer, so that a rehearsal has its pauses.
inline constexpr Millis bot_chat = 10s;

// --- Play time ---

// How often play time is stored while a clock runs, and a failed store is tried again.
inline constexpr Millis heartbeat = 1s;
// Of a frozen process or a slow commit, no more than this is charged to a clock.
inline constexpr Millis longest_charged_stall = 500ms;
// After an outage, clocks wait as long again, within these bounds: a page's try to reconnect can hang for ten seconds.
inline constexpr Millis shortest_grace = 3s;
inline constexpr Millis longest_grace = 12s;
// How often the service looks at its deadlines.
inline constexpr Millis tick = 100ms;

// --- Several nodes ---

// How often a node tells the others that it is there, and learns the play time.
inline constexpr Millis node_beat = 300ms;
// Those who were on a node that has been silent for this long have left.
inline constexpr Millis node_lease = 3s;
// A longer time with no word from any node is an outage, and is charged to no clock.
inline constexpr Millis longest_quiet = node_beat + longest_charged_stall;
// Clocks stand still from a node's first missed beat until its visitors are on other nodes, or for this long after its
// lease has ended. A page can take eight seconds to notice a dead node, and a node five to notice a dead database.
inline constexpr Millis stranded_wait = 20s;
// How far ahead each commit asks for that standstill.
inline constexpr Millis stranded_standstill = 1s;
// A node that cannot reach the database for this long sends its visitors to the others.
inline constexpr Millis cut_off_wait = 2s;
// A change that takes longer than this to reach the database is decided again.
inline constexpr Millis oldest_decision = 2s;
// A table that has been overdue for this long has no node looking after it, and is looked for as often.
inline constexpr Millis orphan_wait = 2s;
inline constexpr int orphans_at_once = 2000;
// Each lost race at an event means that another node has got on, so it may try again many times.
inline constexpr int event_conflicts = 200;
// A table that is further behind is sent whole, and not move by move.
inline constexpr std::size_t entries_retold = 32;
// For the database to answer at all. After a failure to connect, jobs fail at once for a moment.
inline constexpr Millis database_wait = 5s;
inline constexpr Millis owner_wait = 1h;  // The same, for a command that goes through a whole store.
inline constexpr Millis connect_wait = 3s;
inline constexpr Millis reconnect_pause = 250ms;
// A node that is stopping lets the others stop their clocks before it sends its visitors away. Each goes once it has
// been answered, or at the latest after the second of these.
inline constexpr Millis drain_notice = node_beat + 2 * tick;
inline constexpr Millis drain_wait = 2s;

}  // namespace limits
}  // namespace pitstone
