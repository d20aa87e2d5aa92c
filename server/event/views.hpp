// Builds the messages that show an event to a guest, the wall and the host's desk. Only the desk's messages include
// hidden scores, or other people's unapproved names.
#pragma once

#include "protocol/events/messages.hpp"
#include "server/event/formats/format.hpp"

namespace pitstone {

// The part of a guest's view that grows as the event goes on.
struct GuestPast {
  std::shared_ptr<const std::vector<message::Meeting>> history;
  Score score;  // From meetings only.
};

// Returns the paths of the pictures that an event or a club shows.
message::PicturePaths picture_paths(const Event& event, const WatchCode& watch_code, const ClubContext& club = {});

// It caches what the views share, such as the standings, so use one object for many views. Discard it when the event
// changes.
class EventViews {
 public:
  EventViews(const Event& event, const Attendance& attendance, Millis now, ClubContext club = {})
      : event_(event),
        club_(std::move(club)),
        attendance_(attendance),
        now_(now),
        format_(event.format()),
        round_in_play_(event.round_in_play()),
        adjustments_(format_.adjustments(event)) {}

  [[nodiscard]] message::EventOverview about(const std::vector<std::string>& addresses,
                                             const WatchCode& watch_code) const;
  [[nodiscard]] GuestPast past_of(const Guest& guest) const;
  [[nodiscard]] message::GuestView own_part(const Guest& guest, const GuestPast& past);
  [[nodiscard]] message::GuestView own_part(const Guest& guest) { return own_part(guest, past_of(guest)); }
  [[nodiscard]] const Adjustments& adjustments() const { return adjustments_; }
  // Returns the person's request for a place, the place that they may reclaim, and the club's name for them.
  [[nodiscard]] message::PlaceClaims claims_of(const PlayerId& player) const;
  [[nodiscard]] message::Wall wall();
  // Empty unless the event has a bracket, and this reader may see it.
  [[nodiscard]] std::optional<message::Bracket> bracket(bool for_desk) const;

  // `tests` is how many times the desk's test code has been scanned.
  [[nodiscard]] message::Desk desk(const std::vector<std::string>& addresses, int tests);
  [[nodiscard]] message::Meetings history_for_desk(const Guest& guest) const;
  // Returns the whole event, for export.
  [[nodiscard]] message::EventRecord record();

 private:
  friend class VisitorViews;

  enum class Reader : std::uint8_t { guest, wall, desk };

  [[nodiscard]] message::Guest named(GuestNumber guest, Reader reader) const;
  [[nodiscard]] MeetingStatus status_of(const Meeting& meeting) const;
  [[nodiscard]] message::Meeting meeting_view(const Meeting& meeting, Reader reader) const;
  [[nodiscard]] std::vector<message::Meeting> open_meetings(Reader reader) const;
  [[nodiscard]] GuestStatus status_of(const Guest& guest) const;
  [[nodiscard]] std::optional<Why> why_waiting(const Guest& guest);
  [[nodiscard]] message::Counts counts() const;
  [[nodiscard]] std::vector<message::Guest> latest_arrivals() const;
  [[nodiscard]] std::vector<message::Introduction> latest_introductions() const;
  [[nodiscard]] std::optional<message::Countdown> round_time_left() const;
  [[nodiscard]] std::vector<message::Placing> placings(Reader reader, std::size_t most);
  [[nodiscard]] std::vector<message::Withdrawal> withdrawals(Reader reader) const;
  [[nodiscard]] std::optional<int> place_of(const Guest& guest);
  const std::vector<message::Placing>& ranking();

  const Event& event_;
  ClubContext club_;
  const Attendance& attendance_;
  Millis now_;
  const EventFormat& format_;
  bool round_in_play_;
  Adjustments adjustments_;
  std::optional<std::vector<message::Placing>> ranking_;
  std::vector<int> places_;
  EventFormat::WhyWaiting why_waiting_;
};

}  // namespace pitstone
