// The base class and helpers for formats that are played in rounds. A subclass must define pair_round(), and usually
// defines in_last_round().
#pragma once

#include "server/event/formats/format.hpp"

namespace pitstone {

class RoundsFormat : public EventFormat {
 public:
  [[nodiscard]] bool has_rounds() const final { return true; }
  [[nodiscard]] bool round_in_play(const Event& event) const override;
  [[nodiscard]] bool is_over(const Event& event) const final;

  MaybeRefusal start_round(EventEditor& editor) const final;
  MaybeRefusal pair_by_hand(EventEditor& editor, PerSeat<GuestNumber> guests) const override;
  [[nodiscard]] MaybeRefusal check_correctable(const Event& event, const Meeting& meeting) const override;
  void advance(EventEditor& editor, const ProgressByTable& progress) const final;

  void describe(const Event& event, message::EventOverview& about) const override;
  [[nodiscard]] WhyWaiting why_waiting(const Event& event, const Attendance& attendance, Millis now) const final;

 protected:
  // Returns the guests whom the next round must pair, leaving out those whom the host has paired by hand.
  [[nodiscard]] virtual std::vector<const Guest*> entrants(const Event& event) const;
  [[nodiscard]] virtual bool can_pair(const Event& event, const std::vector<const Guest*>& guests) const;
  // Pairs and begins the next round. If pairing may be slow, it only sets `editor.pairing_job`.
  virtual void pair_round(EventEditor& editor) const = 0;

 private:
  [[nodiscard]] MaybeRefusal check_round_can_start(const Event& event) const;
  // The play time at which the next round starts by itself.
  [[nodiscard]] std::optional<Millis> next_round_due(const Event& event) const;
};

// Begins a round with the result of `editor.pairing_job`, which the caller may have run on any thread.
void begin_round(EventEditor& editor, const Pairings& pairings);

// Records only that the next round has begun. The caller records its meetings.
void record_round_began(EventEditor& editor, event_fact::RoundBegan began = {});
void give_bye(EventEditor& editor, GuestNumber guest);

// Returns the guest's current meeting, or else their last in that round that was not called off, or else null.
const Meeting* meeting_in(const Event& event, const Guest& guest, int round);
// Refuses if either guest is playing in that round, or has played.
MaybeRefusal check_free_in_round(const EventEditor& editor, PerSeat<GuestNumber> guests, int round);

}  // namespace pitstone
