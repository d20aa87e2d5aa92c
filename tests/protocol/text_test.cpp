// Cleaning up the names and codes that people type, and deciding when two names are the same or look alike.
#include "protocol/text.hpp"

#include <gtest/gtest.h>

#include "protocol/people/name_keys.hpp"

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

using NamePairs = std::vector<std::pair<const char*, const char*>>;

void expect_same_names(const NamePairs& pairs) {
  for (const auto& [listed, typed] : pairs) EXPECT_EQ(name_key(listed), name_key(typed)) << listed << ", " << typed;
}

TEST(NameKey, ALetterEqualsThePlainOneThatIsTypedForIt) {
  expect_same_names({{"Łukasz Wałęsa", "Lukasz Walesa"},
                     {"Søren", "Soren"},
                     {"Þórður Sæmundsson", "Thordur Saemundsson"},
                     {"Đorđe", "Dorde"},
                     {"Nguyễn Thị Hương", "nguyen thi huong"},
                     {"Νίκος", "ΝΙΚΟΣ"},
                     {"𝓢𝓪𝓶", "Sam"}});
}

TEST(NameKey, ServesAkanEweYorubaSwahiliAndShona) {
  expect_same_names({{"Ɔsɛe Agyɛman", "Osee Agyeman"},
                     {"Ɖela Eƒe Ʋɔli Ŋuse Ɣeɖu", "Dela Efe Voli Nuse Gedu"},
                     {"Ọlúwáṣẹ\u0300gun", "Oluwasegun"},
                     {"S\u0329o\u0329la", "Ṣọlá"},
                     {"Ng’ang’a", "Nganga"},
                     {"Ngʼombe", "Ng'ombe"},
                     {"N'anga Ȿondo", "Nanga Sondo"}});
}

TEST(NameKey, ServesPortugueseKrioluFrenchAndTurkish) {
  expect_same_names({{"João Conceição", "JOAO CONCEICAO"},
                     {"Djon d'Nha Bía", "djon dnha bia"},
                     {"Lætitia Lecœur", "Laetitia Lecoeur"},
                     {"Işık", "IŞIK"},
                     {"Işık", "isik"},
                     {"İpek Doğan", "ipek dogan"}});
}

TEST(NameKey, ServesKazakhAndKyrgyzOnARussianKeyboard) {
  expect_same_names({{"Нұрсұлтан Әбішұлы", "нурсултан абишулы"},
                     {"Қайрат Ғани", "Кайрат Гани"},
                     {"Гауһар", "Гаухар"},
                     {"Семён", "Семен"},
                     {"Өмүрбек Жеңиш", "ОМУРБЕК ЖЕНИШ"}});
}

TEST(NameKey, ApostrophesAndThePunctuationBetweenWordsMakeNoDifference) {
  for (const char* typed : {"O’Brien", "O‘Brien", "O`Brien", "O´Brien", "OʼBrien", "OBrien"}) {
    expect_same_names({{"O'Brien", typed}});
  }
  for (const char* typed : {"Jean Luc", "Jean–Luc", "Jean\u2011Luc", "Jean - Luc", "Jean\u00a0Luc"}) {
    expect_same_names({{"Jean-Luc", typed}});
  }
  expect_same_names({{"André B.", "Andre B"},
                     {"King, Jr.", "King Jr"},
                     {"Sam “Red” Okafor", "Sam Red Okafor"},
                     {"山田\u3000太郎", "山田太郎"},
                     {"김 민수", "김민수"},
                     {"ジョン・スミス", "ｼﾞｮﾝ ｽﾐｽ"}});
}

TEST(NameKey, DifferentNamesStayDifferent) {
  const NamePairs pairs{{"María de los Ángeles Fernández López", "María de los Ángeles Fernández García"},
                        {"Li Na", "Lina"},
                        {"Dan A.", "Dana"},
                        {"Sam #17", "Sam 17"},
                        {"Айда", "Аида"},
                        {"Вера", "Vera"},
                        {"Sam", "S\u0430m"},
                        {"李明", "黎明"},
                        {"かな", "がな"},
                        {"김민수", "김민서"},
                        {"حسن", "حسين"},
                        {"حَسَن", "حُسْن"},
                        {"أمل", "آمل"},
                        {"कमल", "कमला"},
                        {"सुनील", "सुनल"},
                        {"மாலா", "மலா"},
                        {"ปู", "ปี"},
                        {"🐺", "🦊"},
                        {"...", "-"},
                        {"'", ""}};
  for (const auto& [one, other] : pairs) EXPECT_NE(name_key(one), name_key(other)) << one << ", " << other;
}

TEST(LookKey, NamesThatOnlyLookAlikeShareIt) {
  const NamePairs pairs{{"Sam", "S\u0430m"},     {"Sam", "s\u0430m"},           {"AMA", "\u0410\u041c\u0410"},
                        {"Hana", "\u041dana"},   {"Zoë", "\u0396\u03bf\u0451"}, {"Ali", "AIi"},
                        {"Omar", "0mar"},        {"Osɛe", "Os\u03b5e"},         {"Әліби", "Әлiби"},
                        {"عل\u064a", "عل\u06cc"}};
  for (const auto& [one, other] : pairs) {
    EXPECT_EQ(look_key(one), look_key(other)) << one << ", " << other;
    EXPECT_NE(name_key(one), name_key(other)) << one << ", " << other;
  }
}

TEST(LookKey, NamesThatAReaderCanTellApartDoNotShareIt) {
  const NamePairs pairs{{"Sam", "Pam"}, {"Ali", "All"}, {"Vera", "Вера"}, {"李明", "黎明"}, {"राम", "रोम"}, {"'", ""}};
  for (const auto& [one, other] : pairs) EXPECT_NE(look_key(one), look_key(other)) << one << ", " << other;
}

}  // namespace
}  // namespace pitstone
