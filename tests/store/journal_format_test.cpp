// Pins the journals' stored format, so that renaming a member or an enumerator cannot change it unnoticed.
#include <gtest/gtest.h>

#include "server/store/journal/event_codec.hpp"
#include "server/store/journal/table_codec.hpp"
#include "server/table/table.hpp"

namespace pitstone {
namespace {

// NOLINTBEGIN(bugprone-suspicious-missing-comma): a long fact is one string on several lines.
TEST(JournalFormat, EachFactOfATableIsWrittenAsItWasRead) {
  std::set<std::size_t> kinds;
  for (const char* text : {
           R"({"is":"created","game":"kalah","opponent":"friend","listed":false,"creator":"south"})",
           R"({"is":"created","game":"g","opponent":"bot","listed":true,"creator":"north","show_landings":false,)"
           R"("position":"p","initial_ms":1,"increment_ms":2,"south_wins":3,"north_wins":4,"draws":5,"event":"E",)"
           R"("meeting":6,"for_south":"a","for_north":"b"})",
           R"({"is":"created","game":"g","opponent":"friend","listed":false,"creator":"south","invited":"a",)"
           R"("initial_ms":86400000,"increment_ms":0,"days":1})",
           R"({"is":"invitation_declined"})",
           R"({"is":"reminded"})",
           R"({"is":"ruled","kind":"add_time","seat":"north","ms":5,"ply":2})",
           R"({"is":"seated","seat":"north","player":"a"})",
           R"({"is":"moved","move":"C"})",
           R"({"is":"moved","move":"C","left_ms":0,"result":"draw","reason":"r"})",
           R"({"is":"ended","result":null,"reason":"aborted"})",
           R"({"is":"offered","what":"stop","by":"north"})",
           R"({"is":"offer_closed","what":"takeback"})",
           R"({"is":"took_back","ply":3,"by":"north"})",
           R"({"is":"listed","listed":true})",
           R"({"is":"teaching_agreed","asker":"north"})",
           R"({"is":"pass_issued","seat":"north","hash":"h","expires_ms":9,"invitation":true})",
           R"({"is":"pass_used","seat":"north","player":"a"})",
           R"({"is":"reclaimed","seat":"north","player":"a"})",
           R"({"is":"rebooked","seat":"north","player":"a"})",
           R"({"is":"rebooked","seat":"north","player":"a","granted":true})",
           R"({"is":"seat_requested","seat":"north","player":"a"})",
           R"({"is":"request_answered","request":2,"accepted":true})",
           R"({"is":"seat_granted","seat":"north","player":"a"})",
           R"({"is":"merged","from":"a","player":"b"})",
           R"({"is":"rematched","next":"T"})",
       }) {
    EXPECT_EQ(encode_fact(decode_fact(text)), text);
    kinds.insert(decode_fact(text).index());
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<Fact>) << "A new kind of fact needs a line here.";
}

TEST(JournalFormat, EachFactOfAnEventIsWrittenAsItWasRead) {
  std::set<std::size_t> kinds;
  for (const char* text : {
           R"({"is":"opened","settings":{"title":"T","welcome":"","game":"kalah","format":"mixer","games":1,)"
           R"("rounds":5,"boards":[],"hide_scores":false,"approve_names":false,"locked":false,"talk":true,)"
           R"("prompts":[]},"hash":"h"})",
           R"({"is":"configured","settings":{"title":"T","welcome":"W","game":"g","format":"swiss","games":2,)"
           R"("rounds":99,"seeds":[2,1],"clock":{"initial_ms":1,"increment_ms":2},"time_limit_ms":3,"break_ms":4,)"
           R"("tables":5,"boards":[6],"hide_scores":true,"approve_names":true,"locked":true,"talk":false,)"
           R"("show_landings":false,"wall_evaluation":true,"prompts":["P"],"featured":7,"address":"A"}})",
           R"({"is":"secret_replaced","hash":"h","by":"a","repeat":true})",
           R"({"is":"secret_added","hash":"h"})",
           R"({"is":"host_added","player":"a"})",
           R"({"is":"phase_set","phase":"paused"})",
           R"({"is":"phase_set","phase":"ended","scoring":"first"})",
           R"({"is":"round_began"})",
           R"({"is":"round_began","lines":[1,0]})",
           R"({"is":"announced","text":"T"})",
           R"({"is":"arrived","state":"ready","approved":true,"once":"o"})",
           R"({"is":"phone_set","guest":1,"player":"a","cause":"granted"})",
           R"({"is":"place_requested","player":"a","guest":1})",
           R"({"is":"request_declined","player":"a"})",
           R"({"is":"picture_set","picture":"logo","digest":"abc"})",
           R"({"is":"state_set","guest":1,"state":"left","again":true})",
           R"({"is":"approved","guest":1,"approved":true})",
           R"({"is":"approved","guest":1,"approved":false,"waits":true})",
           R"({"is":"pass_issued","guest":1,"hash":"h","expires_ms":9})",
           R"({"is":"paired","round":1,"south":2})",
           R"({"is":"paired","round":1,"south":2,"north":3})",
           R"({"is":"called","meeting":1,"number":2,"board":true})",
           R"({"is":"game_opened","meeting":1,"table":"T"})",
           R"({"is":"sat","meeting":1,"side":"north"})",
           R"({"is":"game_ended","meeting":1,"result":"north","south_stones":2,"north_stones":3})",
           R"({"is":"reported","meeting":1,"side":"north","result":"draw"})",
           R"({"is":"skipped","meeting":1})",
           R"({"is":"called","meeting":1,"number":2,"board":false,"tablet":true})",
           R"({"is":"ruled","meeting":1,"kind":"take_back","seat":"south","ms":0,"ply":2,"once":"o"})",
           R"({"is":"doors_opened"})",
           R"({"is":"start_missed"})",
           R"({"is":"tablet_set","number":2,"player":"a","revoked":true})",
           R"({"is":"joined_club","club":"C"})",
           R"({"is":"ran_again","next":"N","once":"o"})",
           R"({"is":"recognised","guest":1,"visits":["E-2"]})",
           R"({"is":"club_configured","member_names":true,"seasons":[{"name":"S","from_ms":9}]})",
           R"({"is":"naming_chosen","player":"a","allowed":true})",
           R"({"is":"settled","meeting":1,"how":"called_off"})",
           R"({"is":"settled","meeting":1,"result":"south","how":"host"})",
           R"({"is":"merged","from":"a","player":"b"})",
       }) {
    EXPECT_EQ(encode_event_fact(decode_event_fact(text)), text);
    kinds.insert(decode_event_fact(text).index());
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<EventFact>) << "A new kind of fact needs a line here.";
}
// NOLINTEND(bugprone-suspicious-missing-comma)

TEST(JournalFormat, AFactThatLacksAFieldIsDamage) {
  EXPECT_THROW(decode_fact(R"({"is":"seated","seat":"north"})"), BrokenJournal);
  EXPECT_THROW(decode_event_fact(R"({"is":"configured","settings":{"title":"T"}})"), BrokenJournal);
}

template <class Enum>
void expect_stored_words(std::initializer_list<const char*> words) {
  for (const char* word : words) EXPECT_TRUE(from_spelling<Enum>(word).has_value()) << word;
}

TEST(JournalFormat, EveryStoredWordIsStillKnown) {
  expect_stored_words<Result>({"south", "north", "draw"});
  expect_stored_words<Opponent>({"friend", "local", "anyone", "bot"});
  expect_stored_words<Status>({"waiting", "playing", "over"});
  expect_stored_words<OfferKind>({"draw", "takeback", "rematch", "stop", "teaching"});
  expect_stored_words<KeyKind>({"device", "recovery", "link"});
  expect_stored_words<Role>({"host", "earlier", "displaced", "asking", "answering", "invited", "declined", "member"});
  expect_stored_words<Format>({"mixer", "swiss", "round_robin", "knockout", "arena"});
  expect_stored_words<RulingKind>({"pause", "resume", "add_time", "take_back"});
  expect_stored_words<Phase>({"gathering", "running", "paused", "last_call", "ended"});
  expect_stored_words<How>({"played", "conceded", "time_up", "reported", "forfeit", "host", "bye", "called_off"});
  expect_stored_words<Scoring>({"first", "second"});
}

}  // namespace
}  // namespace pitstone
