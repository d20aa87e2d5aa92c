#include "server/service/courier.hpp"

namespace pitstone {

Courier::Courier(const Surroundings& world, Storage& storage, People& people, Rooms& rooms, EventRooms& events,
                 PeopleUpdater& updater, Herald& herald, Caretaker& caretaker, LiveGames& live_games)
    : world_(world),
      storage_(storage),
      people_(people),
      rooms_(rooms),
      events_(events),
      updater_(updater),
      herald_(herald),
      caretaker_(caretaker),
      live_games_(live_games) {
  storage_.peers().on_change = [this](const Peers::Visit& visit, bool there) { note_visit(visit, there); };
  storage_.on_mail = [this](const Inbox& mail) { deliver(mail); };
}

void Courier::deliver(const Inbox& mail) {
  Peers& peers = storage_.peers();
  if (mail.missed_messages) {
    peers.start_again();
    peers.doubt_everyone();
    make_up_for_gap();
  }
  for (const std::string& node_message : mail.node_messages) {
    peers.hear(node_message, [this](const Notice& notice) { deliver(notice); });
  }
}

void Courier::deliver(const Notice& notice) {
  using enum Notice::Kind;
  const std::string code(notice.about);
  const RoomPtr room = rooms_.loaded(code);
  const EventRoomPtr evening = events_.loaded(code);
  switch (notice.kind) {
    case table:
      if (room) rooms_.follow(room, notice.details);
      break;
    case talk:
      if (room) room->tell_players(to_frame(std::string(notice.details)), nullptr);
      break;
    case reaction:
      if (room) room->tell_all(to_frame(std::string(notice.details)), nullptr);
      break;
    case event:
      if (!evening) break;
      events_.follow(*evening, notice.details);
      herald_.tell(evening);
      break;
    case event_table:
      // An event hears of its tables by having them in memory.
      if (evening) rooms_.load(TableCode(notice.details), [](const Rooms::Found& /*found*/) {});
      break;
    case tested:
      if (evening) evening->count_test();
      break;
    case table_erased: caretaker_.turn_out({.tables = {code}}); break;
    case event_erased: caretaker_.turn_out({.events = {code}}); break;
    case stored:
    case renamed: deliver_about_person(notice); break;
    case forgotten: updater_.set_forgotten(code, nullptr); break;
    case name_erased: updater_.erase_name_copy(code, std::string(notice.details)); break;
    case signed_out: updater_.set_signed_out(code, KeyId(notice.details), nullptr); break;
    case merged: updater_.set_merged(code, nullptr); break;
    case for_person: updater_.tell(code, to_frame(std::string(notice.details))); break;
    default: break;
  }
}

void Courier::deliver_about_person(const Notice& notice) {
  const auto person = people_.find(PlayerId(notice.about));
  if (!person) return;
  if (notice.kind == Notice::Kind::stored) {
    person->may_be_stored = true;
  } else if (person->row.name != notice.details) {
    updater_.set_name(*person, std::string(notice.details), nullptr);
  }
}

void Courier::note_visit(const Peers::Visit& visit, bool there) {
  const auto& [code, player] = visit;
  if (!code.starts_with(place::prefix)) live_games_.note_elsewhere(player, code, there);
  if (const RoomPtr room = rooms_.loaded(code)) rooms_.note_elsewhere(room, player, there);
  if (const EventRoomPtr evening = events_.loaded(code)) evening->note_elsewhere(player, there, storage_.now().play);
}

void Courier::make_up_for_gap() {
  gap_left_ = false;
  for (const EventRoomPtr& evening : events_.all()) evening->doubtful = true;
  compare_tables();
  updater_.recheck();
}

void Courier::compare_tables() {
  std::vector<TableCode> codes;
  for (const auto& [code, room] : rooms_.all()) codes.push_back(code);
  storage_.run([codes, shared = world_.shared](Store& /*store*/) { return shared->seqs_of(codes); },
               [this, codes](const std::optional<std::vector<std::int64_t>>& seqs) {
                 gap_left_ = gap_left_ || !seqs;
                 for (std::size_t index = 0; seqs && index < codes.size(); ++index) {
                   const RoomPtr room = rooms_.loaded(codes[index]);
                   if (!room) continue;
                   if ((*seqs)[index] == 0) caretaker_.turn_out({.tables = {codes[index]}});
                   if ((*seqs)[index] > room->table().seq) rooms_.read_again(room);
                 }
               });
}

void Courier::tick() {
  if (world_.shared == nullptr || !storage_.healthy()) return;
  if (gap_left_) make_up_for_gap();
  if (world_.clock.steady() >= next_search_) adopt_orphans();
}

void Courier::adopt_orphans() {
  next_search_ = Millis::max();
  const Millis before = storage_.now().play - limits::orphan_wait;
  storage_.run([before, shared = world_.shared](Store& /*store*/) { return shared->overdue_tables(before); },
               [this](const std::optional<std::vector<OverdueTable>>& overdue) {
                 next_search_ = world_.clock.steady() + limits::orphan_wait;
                 if (!overdue) return;
                 const Peers& peers = storage_.peers();
                 for (const auto& [code, event] : *overdue) {
                   if (peers.leads_table(code, event).value_or(peers.inherits(code)))
                     rooms_.load(code, [](const Rooms::Found& /*found*/) {});
                 }
               });
}

}  // namespace pitstone
