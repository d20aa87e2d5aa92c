#include "server/service/tables/table_creator.hpp"

#include "server/service/runtime/random_codes.hpp"

namespace pitstone {

Refusal too_many_new_tables() {
  return {ErrorCode::rate_limited, "Many tables are being opened just now. Try again in a moment.", "new_tables"};
}

void TableCreator::create(const RequestContext& context, const request::Create& create) {
  if (const auto refusal = context.session->check_can_follow_table()) return context.answer(*refusal);
  create.invite ? invite(context, create) : check_and_commit(context, create);
}

// One person has at most one open invitation to another. Asking again, as from a second tab, gives that table.
void TableCreator::invite(const RequestContext& context, const request::Create& create) {
  opponents_.find_invitee(context, *create.invite, [this, context, create](const Invitee& invitee) {
    if (invitee.open_invitation) {
      return tables_.load(*invitee.open_invitation, [this, context](const FoundTable& found) {
        found.room ? publisher_.answer_with_snapshot(context, found.room, true) : context.answer(found.refusal);
      });
    }
    if (!context.person->invitations.take(limits::invitations, runtime_))
      return context.answer(slow_down("new_tables"));
    // The new table looks for the invitee in the cache, so the request keeps them there until it is answered.
    RequestContext keeping = context;
    keeping.on_answered = [person = invitee.person] {};
    check_and_commit(keeping, create);
  });
}

void TableCreator::check_and_commit(const RequestContext& context, const request::Create& create) {
  const auto proceed = [this, context, create] {
    Session& session = *context.session;
    if (!new_tables_.take_with(session.address, session.new_tables, limits::new_rooms_per_connection)) {
      return context.answer(too_many_new_tables());
    }
    commit(context, create, 0);
  };
  if (!create.position) return proceed();
  // A bot at the new table would show the best move in that position.
  live_game_guard_.refuse_if_live(context, parse_position(*create.position), LiveGameGuard::Match::past_or_next_too,
                                  proceed);
}

// A client that lost our answer sends the request again with the same `once`. The code is worked out from that value,
// so the repeat finds the first table and makes no second one.
void TableCreator::commit(const RequestContext& context, const request::Create& create, int conflicts) {
  Person& person = *context.person;
  Seat seat = create.seat == SeatWish::north ? Seat::north : Seat::south;
  if (create.seat == SeatWish::random) seat = random_seat(runtime_.random);
  RepeatableRandom repeatable = tokens_.random_for("table " + std::to_string(conflicts), person.id(), create.once);
  const TableCode code = fresh_code(create.once.empty() ? runtime_.random : repeatable);
  TableCommit commit{.new_code = code,
                     .new_entries = decide_creation(create, seat, person.id(), runtime_.now()),
                     .reply = TableReply{.context = context, .start_following = true}};
  person.store_with(commit.also_store);
  if (create.invite) commit.also_store.contact = Contact{person.id(), *create.invite};
  if (runtime_.settings.enforces_limits()) commit.also_store.takes_seat = person.id();
  committer_.commit(std::move(commit), [this, context, create, code, conflicts](std::optional<CommitStatus> status) {
    if (status == CommitStatus::stored) return;
    if (status == CommitStatus::conflict && conflicts < limits::conflicts && context.is_signed_in()) {
      return handle_taken_code(context, create, code, conflicts);
    }
    refund_rate_limits(*context.session);
    context.answer(refusal_for(status));
  });
}

void TableCreator::handle_taken_code(const RequestContext& context, const request::Create& create,
                                     const TableCode& code, int conflicts) {
  if (create.once.empty()) return commit(context, create, conflicts + 1);
  tables_.load(code, [this, context, create, conflicts](const FoundTable& found) {
    if (found.room && !found.room->table().was_created_by(context.person->id())) {
      return commit(context, create, conflicts + 1);
    }
    refund_rate_limits(*context.session);
    if (found.room) return publisher_.answer_with_snapshot(context, found.room, true);
    // The code is free after all, so the conflict meant that our commit came too late. We do not try another code, as
    // a repeat of the request must arrive at this one.
    context.answer(store_unavailable());
  });
}

void TableCreator::refund_rate_limits(Session& session) {
  new_tables_.give_back(session.address);
  session.new_tables.give_back();
}

}  // namespace pitstone
