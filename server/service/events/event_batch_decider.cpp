#include "server/service/events/event_batch_decider.hpp"

#include "server/event/advance.hpp"
#include "server/event/decide_place.hpp"
#include "server/service/runtime/crypto.hpp"
#include "server/service/runtime/random_codes.hpp"
#include "server/table/views.hpp"

namespace pitstone {
namespace {

bool replaces_secret(const request::EventCommand& command) {
  const auto* host = std::get_if<request::AsHost>(&command);
  return host != nullptr && is<request::host::ReplaceSecret>(host->action);
}

}  // namespace

EventBatchDecider::EventBatchDecider(EventRoomPtr event_room, Runtime& runtime)
    : room(std::move(event_room)),
      editor{room->working_copy, room->attendance, runtime.now(),
             [&random = runtime.random] { return fresh_code(random, event_table_code_length); }},
      seq_before(room->event().seq),
      random_(runtime.random) {}

void EventBatchDecider::decide_queued() {
  record_table_results(editor, room->table_progress);
  while (!room->queue.empty() && !editor.pairing_job && !deleted_by && !secret_replaced_by) {
    // A new secret needs a batch of its own. Earlier commands would be answered with the desk after their secret ended.
    if (replaces_secret(room->queue.front().request) && !decided.empty()) break;
    decided.push_back({std::move(room->queue.front())});
    room->queue.pop_front();
    decide(decided.back());
  }
  if (!editor.pairing_job) advance_event(editor, room->table_progress);
}

void EventBatchDecider::decide(Decided& item) {
  const auto& [context, request, conflicts] = item.command;
  std::optional<Refusal>& refusal = item.result.refusal;
  Person& person = *context.person;
  Requester requester{person.id(), context.session->whole_name_of(person.row.name)};
  bool journal_names_person = true;
  if (!context.is_signed_in()) {
    refusal = hello_first();
  } else if (const auto* join = std::get_if<request::JoinEvent>(&request)) {
    requester.shown_secret = hash_of(join->pass.value_or(""));
    refusal = decide_joining(editor, *join, requester);
  } else if (const auto* ask = std::get_if<request::AskForPlace>(&request)) {
    refusal = decide_asking_for_place(editor, *ask, requester);
  } else if (is<request::ReclaimPlace>(request)) {
    refusal = decide_reclaiming_place(editor, requester);
  } else if (const auto* guest = std::get_if<request::AsGuest>(&request)) {
    refusal = decide_for_guest(editor, guest->action, requester);
    journal_names_person = false;
  } else if (const auto* host = std::get_if<request::AsHost>(&request)) {
    decide_host_action(item, *host);
    journal_names_person = is<request::host::KeepDesk>(host->action);
  } else {
    return;  // The request only reads. It was queued to wait for a reload.
  }
  if (!refusal && journal_names_person) person.store_with(change_);
}

void EventBatchDecider::decide_host_action(Decided& item, const request::AsHost& host) {
  using namespace request::host;
  const RequestContext& context = item.command.context;
  EventCommandResult& result = item.result;
  if (is<LetBackIn, AddSecret, ReplaceSecret>(host.action)) result.new_secret = fresh_secret(random_);
  if (const auto* expect = std::get_if<Expect>(&host.action))
    result.listed_names = match_guest_list(editor.event, expect->names);
  Requester requester = requester_of(context, host);
  requester.new_secret_hash = hash_of(result.new_secret);
  result.refusal = decide_for_host(editor, host.action, requester, room->table_progress);
  if (const auto* set = std::get_if<SetPicture>(&host.action); set != nullptr && !result.refusal)
    pictures_.push_back({set->picture, set->digest, set->png.value_or("")});
  if (!result.refusal && is<ReplaceSecret>(host.action)) secret_replaced_by = context.session.get();
  if (!result.refusal && is<Delete>(host.action)) deleted_by = context.session.get();
}

Change EventBatchDecider::take_change() {
  const Event& event = editor.event;
  if (deleted_by) return {.erased_event = event.code, .erased_at_seq = seq_before};
  EventAppend& append = change_.event.emplace(append_for(event, editor.entries));
  append.pictures = std::move(pictures_);
  if (Roles roles = roles_at(event); roles != roles_at(room->event())) append.roles = std::move(roles);
  for (const GuestNumber number : editor.guest_rows) {
    append.guests.push_back({number, event.guest(number).player, event.guest(number).stored_name()});
  }
  for (const auto& [code, entries] : editor.tables) {
    const Summary summary = summarise(applied({.code = code}, entries));
    change_.appends.push_back({0, entries, summary});
    if (summary.wake_time) tables_to_wake.push_back(code);
  }
  return std::move(change_);
}

}  // namespace pitstone
