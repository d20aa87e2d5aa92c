#include "server/store/journal/event_codec.hpp"

#include <algorithm>

#include "server/store/journal/fact_json.hpp"

namespace pitstone::event_fact {

// Every journal has these settings. Any other is stored only when it differs from its default, so a new setting needs
// no change here, and older journals still read.
constexpr std::array<std::string_view, 12> settings_always_stored{"title",         "welcome", "game",   "format",
                                                                  "games",         "rounds",  "boards", "hide_scores",
                                                                  "approve_names", "locked",  "talk",   "prompts"};

// Settings as they are stored. They are not checked against a request's bounds, which may have changed since.
template <class Settings>
struct StoredSettings {
  Settings& values;
};
template <class Settings>
void describe(FieldsOf<StoredSettings<Settings>> /*type*/, auto& self, auto& field) {
  const EventSettings defaults;
  for_each_setting([&](const char* key, auto member, const auto&... /*rest*/) {
    const bool always = std::ranges::count(settings_always_stored, key) > 0;
    if (always || field.is_present(key, self.values.*member != defaults.*member)) field(key, self.values.*member);
  });
}

template <class Settings>
void describe_settings(Settings& settings, auto& field) {
  StoredSettings<Settings> stored{settings};
  field("settings", stored);
}

JSON_TAG(Opened, "opened")
void describe(FieldsOf<Opened> /*type*/, auto& self, auto& field) {
  describe_settings(self.settings, field);
  field("hash", self.secret_hash);
}

JSON_TAG(Configured, "configured")
void describe(FieldsOf<Configured> /*type*/, auto& self, auto& field) { describe_settings(self.settings, field); }

JSON_TAGGED(SecretReplaced, "secret_replaced", ("hash", self.secret_hash), ("by", self.by), ("repeat", self.repeat))
JSON_TAGGED(SecretAdded, "secret_added", ("hash", self.secret_hash))
JSON_TAGGED(HostAdded, "host_added", ("player", self.player))
JSON_TAGGED(PhaseSet, "phase_set", ("phase", self.phase), ("scoring", self.scoring, omitted_if_empty))
JSON_TAGGED(RoundBegan, "round_began", ("lines", self.lines, omitted_if_empty))
JSON_TAGGED(Announced, "announced", ("text", self.text))
JSON_TAGGED(PictureSet, "picture_set", ("picture", self.picture), ("digest", self.digest, omitted_if_empty))

JSON_TAGGED(Arrived, "arrived", ("state", self.state), ("approved", self.approved),
            ("once", self.once, omitted_if_empty))
JSON_TAGGED(PhoneSet, "phone_set", ("guest", self.guest), ("player", self.player),
            ("cause", self.cause, omitted_if_empty))
JSON_TAGGED(PlaceRequested, "place_requested", ("player", self.player), ("guest", self.guest, omitted_if_empty))
JSON_TAGGED(RequestDeclined, "request_declined", ("player", self.player))
JSON_TAGGED(StateSet, "state_set", ("guest", self.guest), ("state", self.state), ("again", self.again))
JSON_TAGGED(Approved, "approved", ("guest", self.guest), ("approved", self.approved),
            ("waits", self.waits, omitted_if_empty))
JSON_TAGGED(PassIssued, "pass_issued", ("guest", self.guest), ("hash", self.hash), ("expires_ms", self.expires))

JSON_TAGGED(Paired, "paired", ("round", self.round), ("south", self.south), ("north", self.north, omitted_if_empty))
JSON_TAGGED(Called, "called", ("meeting", self.meeting), ("number", self.number), ("board", self.board),
            ("tablet", self.tablet, omitted_if_empty))
JSON_TAGGED(GameOpened, "game_opened", ("meeting", self.meeting), ("table", self.table))
JSON_TAGGED(Sat, "sat", ("meeting", self.meeting), ("side", self.side))
JSON_TAGGED(GameEnded, "game_ended", ("meeting", self.meeting), ("result", self.score.result),
            ("south_stones", self.score.stones.south), ("north_stones", self.score.stones.north))
JSON_TAGGED(Reported, "reported", ("meeting", self.meeting), ("side", self.side), ("result", self.result))
JSON_TAGGED(Skipped, "skipped", ("meeting", self.meeting))
JSON_TAGGED(Settled, "settled", ("meeting", self.meeting), ("result", self.result, omitted_if_empty), ("how", self.how))
JSON_TAGGED(Ruled, "ruled", ("meeting", self.meeting), (flattened, self.ruling), ("once", self.once, omitted_if_empty))

JSON_TAGGED(DoorsOpened, "doors_opened")
JSON_TAGGED(StartMissed, "start_missed")
JSON_TAGGED(TabletSet, "tablet_set", ("number", self.number), ("player", self.player),
            ("revoked", self.revoked, omitted_if_empty))

JSON_TAGGED(JoinedClub, "joined_club", ("club", self.club))
JSON_TAGGED(RanAgain, "ran_again", ("next", self.next), ("once", self.once, omitted_if_empty))
JSON_TAGGED(Recognised, "recognised", ("guest", self.guest), ("visits", self.visits))
JSON_TAGGED(ClubConfigured, "club_configured", ("member_names", self.member_names), ("seasons", self.seasons))
JSON_TAGGED(NamingChosen, "naming_chosen", ("player", self.player), ("allowed", self.allowed))

}  // namespace pitstone::event_fact

namespace pitstone {

std::string encode_event_fact(const EventFact& fact) { return fact_to_json(fact); }

EventFact decode_event_fact(std::string_view text) {
  // No real count reaches this, and sums over a whole evening cannot overflow.
  constexpr int largest_count = 30'000;
  return fact_from_json<EventFact>(text, largest_count);
}

}  // namespace pitstone
