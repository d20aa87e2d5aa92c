#include "protocol/text.hpp"

#include <gtest/gtest.h>

namespace pitstone {
namespace {

constexpr const char* family = "👨\u200d👩\u200d👧\u200d👦";

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (std::size_t count = 0; count < times; ++count) all += text;
  return all;
}

TEST(Names, StayAsTyped) {
  for (const char* name : {"Ama", "Zoë 🐺", "<img onerror=x>", "O'Neil \"Jr\" \\", "محمد", "=1+1", family}) {
    EXPECT_EQ(clean_name(name), name);
  }
}

TEST(Names, AreTrimmedAndComposed) {
  EXPECT_EQ(clean_name("  Ama \t\r\n  Mensah\u00a0"), "Ama Mensah");
  EXPECT_EQ(clean_name("Zoe\u0308"), "Zoë");
}

TEST(Names, LoseWhatWouldSteerAScreen) {
  EXPECT_EQ(clean_name(std::string("A\0m\x1b[2Ja", 8)), "Am[2Ja");
  EXPECT_EQ(clean_name(std::string("Ama") + '\xe2' + '\x80' + '\xae' + "Bo"), "AmaBo");
  EXPECT_EQ(clean_name("Am\xff\xc3"), "Am");
}

TEST(Names, ThatShowNothingAreEmpty) {
  for (const char* blank : {"", "   ", "\u3000\u2003", "\u200b\u200d", "\u3164", "\u2800", "\ufeff \u00ad"}) {
    EXPECT_EQ(clean_name(blank), "");
  }
}

TEST(Names, AreShortenedAtTheLimit) {
  const std::string longest = repeated("é", limits::name_characters);
  EXPECT_EQ(clean_name(longest), longest);
  EXPECT_EQ(clean_name(longest + "x"), longest);
}

TEST(Names, NeverSplitAJoinedEmoji) {
  const std::string start = repeated("a", limits::name_characters - 1);
  EXPECT_EQ(clean_name(start + family + "z"), start + family);
  EXPECT_EQ(clean_name(start + "a" + family), start + "a");
  EXPECT_EQ(clean_name(start + "🇬🇭🇨🇻"), start + "🇬🇭");
}

TEST(Names, FitTheByteLimitInWholeCharacters) {
  const std::string fitting = repeated(family, 10) + "abcdef";
  ASSERT_EQ(fitting.size(), limits::name_bytes);
  EXPECT_EQ(clean_name(fitting), fitting);
  EXPECT_EQ(clean_name(fitting + "g"), fitting);
  EXPECT_EQ(clean_name(repeated(family, 20)), repeated(family, 10));
  EXPECT_EQ(clean_name("Bo x" + repeated("\u0336", 500)), "Bo");
}

TEST(Codes, AreReadInAnyCaseAndGrouping) { EXPECT_EQ(normal_code(" kq7-m2 xr"), "KQ7M2XR"); }

}  // namespace
}  // namespace pitstone
