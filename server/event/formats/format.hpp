// The interface of an event format, such as Swiss or knockout. Everything that differs between formats is behind it:
// other code calls `event.format()`, and never tests which format it has. A format keeps no state of its own.
//
// To add a format, add its name to `Format` in the protocol and to schema.json, write its file in this folder, and
// declare its make_format() at the end of this header. A format derives from RoundsFormat or from ContinuousFormat.
#pragma once

#include "server/event/editor.hpp"
#include "server/event/refusals.hpp"
#include "server/event/standings.hpp"
#include "server/event/table_sync.hpp"

namespace pitstone {

class EventFormat {
 public:
  // Returns how long a meeting waits for the guest on that side, while they are neither seated nor connected.
  using NoShowWait = std::function<Millis(const Meeting& meeting, Seat side)>;
  using WhyWaiting = std::function<Why(const Guest& guest)>;

  virtual ~EventFormat() = default;

  // --- Where the event stands ---

  // In a format without rounds, the whole event is round 1, and a guest who stops before a meeting is under way loses
  // nothing by it.
  [[nodiscard]] virtual bool has_rounds() const = 0;
  // In a casual format a guest may skip a meeting that has not begun, and nobody forfeits such a meeting. Its places
  // are not made public, and do not count in a club unless the host says so.
  [[nodiscard]] virtual bool is_casual() const { return false; }
  [[nodiscard]] virtual bool round_in_play(const Event& event) const = 0;
  // Whether no round will follow the current one.
  [[nodiscard]] virtual bool in_last_round(const Event& /*event*/) const { return false; }
  // Whether nothing is left to play. The event then ends by itself, and cannot be reopened.
  [[nodiscard]] virtual bool is_over(const Event& /*event*/) const { return false; }
  // Returns the play time at which pairing stops, if the format has one and the event has begun but not ended.
  [[nodiscard]] virtual std::optional<Millis> end_time(const Event& /*event*/) const { return std::nullopt; }
  // How long the event is meant to last, if the format says.
  [[nodiscard]] virtual std::optional<Millis> length(const Event& /*event*/) const { return std::nullopt; }
  // Returns the status to show for a guest who will not be paired again. Empty if they still may be.
  [[nodiscard]] virtual std::optional<GuestStatus> finished(const Event& /*event*/, const Guest& /*guest*/,
                                                            Millis /*now*/) const {
    return std::nullopt;
  }
  // Whether awaits_host() or is_replay() can be true. What they say of a finished meeting may change with any entry.
  [[nodiscard]] virtual bool revisits_meetings() const { return false; }
  // Whether the meeting has no result, and the event cannot go on until the host deals with it.
  [[nodiscard]] virtual bool awaits_host(const Event& /*event*/, const Meeting& /*meeting*/) const { return false; }

  // --- Deciding ---

  virtual MaybeRefusal start_round(EventEditor& editor) const = 0;
  // The caller has checked that both guests are in the room.
  virtual MaybeRefusal pair_by_hand(EventEditor& editor, PerSeat<GuestNumber> guests) const = 0;
  // Refuses if the host may not change how this finished meeting ended.
  [[nodiscard]] virtual MaybeRefusal check_correctable(const Event& /*event*/, const Meeting& /*meeting*/) const {
    return std::nullopt;
  }
  // Reacts to new results, such as by replaying a draw. It is also called during a pause, because games go on then.
  virtual void follow_results(EventEditor& /*editor*/) const {}
  // Pairs guests, calls meetings to tables and ends the event, as each becomes due. It is not called during a pause.
  virtual void advance(EventEditor& editor, const ProgressByTable& progress) const = 0;
  [[nodiscard]] virtual NoShowWait no_show_wait(const EventEditor& editor) const;
  // The result that a bye is given. Its guest is South.
  [[nodiscard]] virtual std::optional<Result> bye_result() const { return Result::south; }

  // --- Applying the journal: each is called once the entry's general effect has been applied ---

  virtual void on_round_began(Event& /*event*/, const event_fact::RoundBegan& /*began*/) const {}
  virtual void on_paired(Event& /*event*/, const Meeting& /*meeting*/) const {}
  virtual void on_meeting_over(Event& /*event*/, const Meeting& /*meeting*/, Millis /*now*/) const {}
  virtual void on_reopened(Event& /*event*/) const {}

  // --- Scoring, by the version of the rules in `event.scoring` ---

  [[nodiscard]] virtual Adjustments adjustments(const Event& /*event*/) const { return {}; }
  [[nodiscard]] virtual Score score_of(const Event& event, const Guest& guest, const Adjustments& adjustments) const {
    return {points_of(event, guest, adjustments)};
  }
  // Whether a guest is told their place while games are being played. It can then change with every result.
  [[nodiscard]] virtual bool has_live_places() const { return false; }
  // Returns the standings, best first and without names.
  [[nodiscard]] virtual std::vector<message::Placing> standings(const Event& event) const;

  // --- Views ---

  // Fills in the fields about rounds.
  virtual void describe(const Event& /*event*/, message::EventOverview& /*about*/) const {}
  // Returns a function that says why a ready guest has no meeting. Discard it when the event changes.
  [[nodiscard]] virtual WhyWaiting why_waiting(const Event& event, const Attendance& attendance, Millis now) const = 0;
  // Whether the same two guests are meeting again because their last meeting had no winner.
  [[nodiscard]] virtual bool is_replay(const Event& /*event*/, const Meeting& /*meeting*/) const { return false; }
  // Returns the bracket without names, if the format has one.
  [[nodiscard]] virtual std::optional<message::Bracket> bracket(const Event& /*event*/) const { return std::nullopt; }
};

const EventFormat& format_of(Format format);

template <Format>
struct FormatTag {};
using FormatPtr = std::unique_ptr<const EventFormat>;

// One line for each format. The format's own file defines the function, and format_of() finds it by its tag.
FormatPtr make_format(FormatTag<Format::mixer>);
FormatPtr make_format(FormatTag<Format::swiss>);
FormatPtr make_format(FormatTag<Format::round_robin>);
FormatPtr make_format(FormatTag<Format::knockout>);
FormatPtr make_format(FormatTag<Format::arena>);

}  // namespace pitstone
