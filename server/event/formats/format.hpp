// Everything in which an event's formats differ. The rest of the server asks `event.format()`, and never tests which
// format it is. A format has no state of its own. To add one, write its file in this folder, spell it in
// protocol/event_words.hpp and list it in format.cpp.
#pragma once

#include "server/event/editor.hpp"
#include "server/event/refusals.hpp"
#include "server/event/standings.hpp"
#include "server/event/table_sync.hpp"

namespace pitstone {

class EventFormat {
 public:
  // How long a meeting waits for the guest on that side, while they are unseated and silent.
  using Patience = std::function<Millis(const Meeting& meeting, Seat side)>;
  using WhyWaiting = std::function<Why(const Guest& guest)>;

  virtual ~EventFormat() = default;

  // --- Where the event stands ---

  // Without rounds, the whole event is round 1.
  [[nodiscard]] virtual bool has_rounds() const = 0;
  // Nothing is at stake until a meeting begins, so nobody forfeits one before then, and a guest may skip it.
  [[nodiscard]] virtual bool is_casual() const { return false; }
  [[nodiscard]] virtual bool round_in_play(const Event& event) const = 0;
  // No round follows the present one.
  [[nodiscard]] virtual bool in_last_round(const Event& /*event*/) const { return false; }
  // Nothing is left to play, so the event ends by itself and cannot be reopened.
  [[nodiscard]] virtual bool is_over(const Event& /*event*/) const { return false; }
  // The status of a free guest who will not be paired again.
  [[nodiscard]] virtual std::optional<GuestStatus> finished(const Event& /*event*/, const Guest& /*guest*/,
                                                            Millis /*now*/) const {
    return std::nullopt;
  }
  // The meeting has no result, and the event cannot go on until the host has dealt with it.
  [[nodiscard]] virtual bool awaits_host(const Event& /*event*/, const Meeting& /*meeting*/) const { return false; }

  // --- Deciding ---

  virtual MaybeRefusal start_round(EventEditor& editor) const = 0;
  // Both guests are in the room.
  virtual MaybeRefusal pair_by_hand(EventEditor& editor, PerSeat<GuestNumber> guests) const = 0;
  // Whether the host may change how a meeting ended.
  [[nodiscard]] virtual MaybeRefusal check_correctable(const Event& /*event*/, const Meeting& /*meeting*/) const {
    return std::nullopt;
  }
  // Acts on results. Games go on during a pause, so this is called then too.
  virtual void follow_results(EventEditor& /*editor*/) const {}
  // Pairs, calls to tables and ends the event, as each falls due. Not called during a pause.
  virtual void advance(EventEditor& editor, const ProgressByTable& progress) const = 0;
  [[nodiscard]] virtual Patience patience(const EventEditor& editor) const;
  // What a bye is worth.
  [[nodiscard]] virtual std::optional<Result> bye_result() const { return Result::south; }

  // --- Applying the journal: each is called once the entry's general effect has been applied ---

  virtual void on_round_began(Event& /*event*/, const event_fact::RoundBegan& /*began*/) const {}
  virtual void on_paired(Event& /*event*/, const Meeting& /*meeting*/) const {}
  virtual void on_meeting_over(Event& /*event*/, const Meeting& /*meeting*/, Millis /*now*/) const {}
  virtual void on_reopened(Event& /*event*/) const {}

  // --- Scoring, by the edition in `event.scoring` ---

  [[nodiscard]] virtual Adjustments adjustments(const Event& /*event*/) const { return {}; }
  // Best first, and without names.
  [[nodiscard]] virtual std::vector<message::Placing> standings(const Event& event) const;

  // --- Views ---

  // Fills in the fields about rounds.
  virtual void describe(const Event& /*event*/, message::EventOverview& /*about*/) const {}
  // For guests who are ready and have no meeting in this round to wait for. It must not outlive a change to the event.
  [[nodiscard]] virtual WhyWaiting why_waiting(const Event& event, const Attendance& attendance, Millis now) const = 0;
  // The same two guests meet again, because their last meeting had no winner.
  [[nodiscard]] virtual bool is_replay(const Event& /*event*/, const Meeting& /*meeting*/) const { return false; }
  // Without names.
  [[nodiscard]] virtual std::optional<message::Bracket> bracket(const Event& /*event*/) const { return std::nullopt; }
};

const EventFormat& format_of(Format format);

const EventFormat& mixer_format();
const EventFormat& swiss_format();
const EventFormat& round_robin_format();
const EventFormat& knockout_format();

}  // namespace pitstone
