// Decoding requests about events, matching guests' names, and writing CSV cells that a spreadsheet keeps as text.
#include <gtest/gtest.h>

#include "protocol/decode.hpp"
#include "protocol/events/csv_text.hpp"
#include "protocol/people/name_keys.hpp"

namespace pitstone {
namespace {

std::string complaint_about(const std::string& settings) {
  const Decoded decoded = decode(R"({"type":"create_event",)" + settings + "}");
  const auto* refusal = std::get_if<Refusal>(&decoded.content);
  return refusal == nullptr ? "" : refusal->message;
}

TEST(EventSettings, AreRefusedWithTheFieldAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"("game":"kalah")", R"("title" is missing.)"},
      {R"("title":" \u200b ")", R"("title" is blank.)"},
      {R"("title":")" + std::string(81, 'x') + "\"", R"("title" may have at most 80 characters.)"},
      {R"("title":"T","format":"ladder")", R"("format" must be one of: mixer, swiss, round_robin, knockout, arena.)"},
      {R"("title":"T","rounds":0)", R"("rounds" must be a whole number from 1 to 30.)"},
      {R"("title":"T","games":3)", R"("games" must be a whole number from 1 to 2.)"},
      {R"("title":"T","boards":[1,"2"])", R"("boards" must be a whole number from 1 to 750.)"},
      {R"("title":"T","boards":[[1]])", R"("boards" must be a list of plain values.)"},
      {R"("title":"T","prompts":"Why?")", R"("prompts" must be a list of at most 20 items.)"},
      {R"("title":"T","time_limit_ms":59999)", R"("time_limit_ms" must be a whole number from 60000 to 86400000.)"},
      {R"("title":"T","boards":[3,1,3],"tables":null)", ""}};
  for (const auto& [settings, complaint] : cases) EXPECT_EQ(complaint_about(settings), complaint);
}

TEST(NameKeys, IgnoreCaseAndAccentsButNotTheVowelsOfOtherScripts) {
  EXPECT_EQ(name_key(" José  NÚÑEZ"), name_key("jose nunez"));
  EXPECT_EQ(name_key("Weiß"), name_key("WEISS"));
  EXPECT_EQ(name_key("Ｓａｍ"), name_key("Sam"));
  EXPECT_NE(name_key("राम"), name_key("रोम"));
  EXPECT_NE(name_key("Sam 🐺"), name_key("Sam"));
  EXPECT_EQ(name_key(""), "");
}

TEST(CsvText, StaysText) {
  const std::vector<std::pair<const char*, const char*>> cases{{"Zoë Núñez", R"("Zoë Núñez")"},
                                                               {R"(Lee, "Sam")", R"("Lee, ""Sam""")"},
                                                               {"=1+1", R"("'=1+1")"},
                                                               {"+44", R"("'+44")"},
                                                               {"-Bo", R"("'-Bo")"},
                                                               {"@bo", R"("'@bo")"},
                                                               {"＝1", R"("'＝1")"},
                                                               {"007", R"("'007")"},
                                                               {"1/2", R"("'1/2")"},
                                                               {"2Pac", R"("'2Pac")"},
                                                               {"May 2", R"("'May 2")"},
                                                               {"True", R"("'True")"},
                                                               {"a;FAUX;b", R"("a;'FAUX;b")"},
                                                               {"Trueman", R"("Trueman")"},
                                                               {"#N/A", R"("'#N/A")"},
                                                               {"Bo; =1+1", R"("Bo;' =1+1")"}};
  for (const auto& [name, cell] : cases) EXPECT_EQ(csv_text(name), cell);
}

}  // namespace
}  // namespace pitstone
