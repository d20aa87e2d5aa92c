// Builds what a visitor is shown of an event: a page of games, the standings, one game, or the recap. A shared
// tablet is shown its own table. It starts from
// what the wall may show, so it has no hidden score or unapproved name.
#pragma once

#include "protocol/events/requests.hpp"
#include "protocol/events/visitors.hpp"
#include "server/event/views.hpp"

namespace pitstone {

inline bool has_recap(const Event& event) { return event.phase == Phase::ended && event.settings.recap; }

// Like EventViews, it caches what the views share, and must be discarded when the event changes.
class VisitorViews {
 public:
  // `best_before` is what best_meeting() last gave.
  VisitorViews(EventViews& views, const WatchCode& code, std::optional<MeetingNumber> best_before);

  // Gives the plainest request for the same view, so that visitors cannot have one view built many times over.
  [[nodiscard]] request::ViewEvent simplified(const request::ViewEvent& asked);
  [[nodiscard]] message::VisitorView view(const request::ViewEvent& asked);
  // The game for visitors who leave the choice to us. It stays the same until it is over or the host features another.
  [[nodiscard]] std::optional<MeetingNumber> best_meeting() const { return best_; }

 private:
  [[nodiscard]] bool is_called(const Meeting& meeting) const;
  [[nodiscard]] bool shows_places() const;
  void choose_best();
  [[nodiscard]] const std::vector<const Meeting*>& finished();
  [[nodiscard]] const Meeting* latest_of(const Guest& guest) const;
  [[nodiscard]] const std::optional<message::Bracket>& bracket();
  [[nodiscard]] int pages_of(ViewKind show);
  [[nodiscard]] message::Recap recap();

  void add_meetings(message::VisitorView& view, const std::vector<const Meeting*>& meetings) const;
  void add_standings(message::VisitorView& view);
  void add_game(message::VisitorView& view, const request::ViewEvent& asked) const;
  void add_tablet(message::VisitorView& view, const PlayerId& tablet) const;

  EventViews& views_;
  const Event& event_;
  message::EventOverview about_;
  std::optional<MeetingNumber> best_;
  std::vector<const Meeting*> live_;  // In the order of their tables.
  std::optional<std::vector<const Meeting*>> finished_;
  std::optional<std::optional<message::Bracket>> bracket_;
};

}  // namespace pitstone
