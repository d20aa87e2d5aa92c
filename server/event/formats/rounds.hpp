// What the formats with rounds share.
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
  // Those whom the next round has to pair, apart from any who are paired by hand.
  [[nodiscard]] virtual std::vector<const Guest*> entrants(const Event& event) const;
  [[nodiscard]] virtual bool can_pair(const Event& event, const std::vector<const Guest*>& guests) const;
  // Begins the next round. If pairing it may be slow, sets `draft.pairing_job` instead.
  virtual void pair_round(EventEditor& editor) const = 0;

 private:
  [[nodiscard]] MaybeRefusal unless_round_can_start(const Event& event) const;
  // The play time at which the next round starts by itself.
  [[nodiscard]] std::optional<Millis> next_round_due(const Event& event) const;
};

// Whoever finds `draft.pairing_job` set calls its draw(), on any thread, and then this.
void begin_round(EventEditor& editor, const Pairings& draw);

// Records that the next round has begun, and nothing of who plays in it.
void count_round(EventEditor& editor, event_fact::RoundBegan began = {});
void give_bye(EventEditor& editor, GuestNumber guest);

// The meeting that a guest has in hand, or else the last that they had in that round and that was not called off.
const Meeting* meeting_in(const Event& event, const Guest& guest, int round);
// Refuses if either guest is playing in that round, or has played.
MaybeRefusal unless_free_in(const EventEditor& editor, PerSeat<GuestNumber> guests, int round);

}  // namespace pitstone
