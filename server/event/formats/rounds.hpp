// What the formats with rounds share.
#pragma once

#include "server/event/formats/format.hpp"

namespace pitstone {

class RoundsFormat : public EventFormat {
 public:
  [[nodiscard]] bool has_rounds() const final { return true; }
  [[nodiscard]] bool round_in_play(const Event& event) const override;
  [[nodiscard]] bool is_over(const Event& event) const final;

  Ruling start_round(Draft& draft) const final;
  Ruling pair_by_hand(Draft& draft, PerSeat<GuestNumber> guests) const override;
  [[nodiscard]] Ruling unless_correctable(const Event& event, const Meeting& meeting) const override;
  void keep_up(Draft& draft, const News& news) const final;

  void describe(const Event& event, message::EventOverview& about) const override;
  [[nodiscard]] WhyWaiting why_waiting(const Event& event, const Attendance& attendance, Millis now) const final;

 protected:
  // Those whom the next round has to pair, apart from any who are paired by hand.
  [[nodiscard]] virtual std::vector<const Guest*> entrants(const Event& event) const;
  [[nodiscard]] virtual bool can_pair(const Event& event, const std::vector<const Guest*>& guests) const;
  // Begins the next round. If pairing it may be slow, sets `draft.round_wanted` instead.
  virtual void draw_round(Draft& draft) const = 0;

 private:
  [[nodiscard]] Ruling unless_round_can_start(const Event& event) const;
  // The play time at which the next round starts by itself.
  [[nodiscard]] std::optional<Millis> next_round_due(const Event& event) const;
};

// Whoever finds `draft.round_wanted` set calls its draw(), on any thread, and then this.
void begin_round(Draft& draft, const Draw& draw);

// Records that the next round has begun, and nothing of who plays in it.
void count_round(Draft& draft, event_fact::RoundBegan began = {});
void give_bye(Draft& draft, GuestNumber guest);

// The meeting that a guest has in hand, or else the last that they had in that round and that was not called off.
const Meeting* meeting_in(const Event& event, const Guest& guest, int round);
// Refuses if either guest is playing in that round, or has played.
Ruling unless_free_in(const Draft& draft, PerSeat<GuestNumber> guests, int round);

}  // namespace pitstone
