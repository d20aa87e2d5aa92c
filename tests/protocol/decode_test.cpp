// Decoding requests about tables: what is accepted, what is refused, and the limits on size and depth.
#include "protocol/decode.hpp"

#include <gtest/gtest.h>

#include "protocol/encode.hpp"
#include "protocol/people/messages.hpp"

namespace pitstone {
namespace {

// Gives the refusal's message, or "accepted".
std::string verdict(const std::string& text) {
  const Decoded decoded = decode(text);
  const auto* refusal = std::get_if<Refusal>(&decoded.content);
  return refusal != nullptr ? refusal->message : "accepted";
}

std::string sow_with_ply(const std::string& ply) {
  return R"({"type":"sow","table":"X","move":"C","ply":)" + ply + "}";
}

// Puts the filler in place of the question mark.
std::string filled(std::string form, const std::string& filler) { return form.replace(form.find('?'), 1, filler); }

void expect_longest(const std::string& form, std::size_t length, char letter = 'x') {
  EXPECT_EQ(verdict(filled(form, std::string(length, letter))), "accepted") << form;
  EXPECT_NE(verdict(filled(form, std::string(length + 1, letter))).find("at most"), std::string::npos) << form;
}

TEST(Decode, ReadsASowAndIgnoresUnknownFields) {
  const Decoded decoded = decode(R"({"type":"sow","table":"kq7","ply":3,"move":"C","think_ms":9,"id":"a","new":[1]})");
  const auto& asked = std::get<request::AtTable>(std::get<Request>(decoded.content));
  const auto& sow = std::get<request::Sow>(asked.command);
  EXPECT_EQ(decoded.id, RequestId("a"));
  EXPECT_EQ(asked.table, "KQ7");
  EXPECT_EQ(std::tie(sow.ply, sow.move, sow.takebacks, sow.think), std::make_tuple(3, "C", 0, Millis(9)));
}

TEST(Decode, TakesNullForAbsent) {
  EXPECT_EQ(verdict(R"({"type":"hello","protocol":1,"name":null,"token":null,"id":null})"), "accepted");
  EXPECT_EQ(verdict(R"({"type":"create","game":"kalah","clock":null,"seat":null})"), "accepted");
}

TEST(Decode, RefusesWhatIsNotOneObject) {
  for (const std::string& text : std::vector<std::string>{
           "", "{", "[]", "7", "null", R"({"type":"ping"} x)", std::string("{\"type\":\"ping\"}\0x", 17),
           "{\"type\":\"\xff\"}", R"({"type":"ping","n":1e999})", R"({"type":"rename","name":"\ud800"})"}) {
    EXPECT_EQ(verdict(text), "A message must be one valid JSON object.") << text;
  }
}

TEST(Decode, NeverWrapsOrRoundsANumber) {
  EXPECT_EQ(verdict(sow_with_ply("2147483647")), "accepted");
  for (const char* ply :
       {"2147483648", "4294967299", "18446744073709551615", "-1", "2.9", "1e2", "true", "\"0\"", "null"}) {
    EXPECT_EQ(verdict(sow_with_ply(ply)), "\"ply\" must be a whole number from 0 to 2147483647.") << ply;
  }
}

TEST(Decode, NamesTheFieldAtFault) {
  EXPECT_EQ(verdict("{}"), "\"type\" is missing.");
  EXPECT_EQ(verdict(R"({"type":"join","table":7})"), "\"table\" must be a string.");
  EXPECT_EQ(verdict(R"({"type":"hello","protocol":2})"), "\"protocol\" must be 1.");
  EXPECT_EQ(verdict(R"({"type":"create","game":"kalah","seat":"east"})"),
            "\"seat\" must be one of: south, north, random.");
  EXPECT_EQ(verdict(R"({"type":"create","game":"chess"})").rfind("\"game\" must be one of: kalah, ", 0), 0U);
  EXPECT_EQ(verdict(R"({"type":"say","table":"X","text":" "})"), "\"text\" is blank.");
}

TEST(Decode, KeepsTheIdOfARefusedRequest) {
  const std::string twice = R"({"type":"ping","id":5,"type":"ping"})";
  EXPECT_EQ(verdict(twice), "The message repeats a key.");
  EXPECT_EQ(decode(twice).id, RequestId(5));
  EXPECT_EQ(verdict(R"({"type":"ping","a":{"type":1},"b":{"type":2}})"), "accepted");
}

TEST(Decode, LimitsDepth) {
  const auto nested = [](std::size_t depth) {
    return R"({"type":"ping","x":)" + std::string(depth - 1, '[') + std::string(depth - 1, ']') + "}";
  };
  EXPECT_EQ(verdict(nested(limits::message_depth)), "accepted");
  EXPECT_EQ(verdict(nested(limits::message_depth + 1)), "The message is nested more than 8 deep.");
  EXPECT_EQ(verdict(nested(2000)), "The message is nested more than 8 deep.");
}

TEST(Decode, LimitsSizes) {
  const std::string padded = R"({"type":"ping","x":"?"})";
  expect_longest(padded, limits::request_bytes - padded.size() + 1);
  const std::string of_a_host = R"({"type":"host","event":"X","action":"open","x":"?"})";
  expect_longest(of_a_host, limits::message_bytes - of_a_host.size() + 1);
  expect_longest(R"({"type":"ping","id":"?"})", limits::request_id_bytes);
  expect_longest(R"({"type":"sow","table":"X","ply":0,"move":"?"})", limits::move_bytes);
  expect_longest(R"({"type":"qr","text":"?"})", limits::qr_bytes);
  expect_longest(R"({"type":"say","table":"X","text":"?"})", limits::talk_characters);
  expect_longest(R"({"type":"say","table":"X","text":"a?"})", limits::talk_bytes - 1, ' ');
}

TEST(Decode, LimitsClocks) {
  const auto accepts = [](Millis initial, Millis increment) {
    return verdict(R"({"type":"create","game":"kalah","clock":{"initial_ms":)" + std::to_string(initial.count()) +
                   R"(,"increment_ms":)" + std::to_string(increment.count()) + "}}") == "accepted";
  };
  constexpr Millis one(1);
  EXPECT_TRUE(accepts(limits::shortest_clock, Millis(0)));
  EXPECT_TRUE(accepts(limits::longest_clock, limits::longest_increment));
  EXPECT_FALSE(accepts(limits::shortest_clock - one, Millis(0)));
  EXPECT_FALSE(accepts(limits::shortest_clock, -one));
  EXPECT_FALSE(accepts(limits::longest_clock + one, Millis(0)));
  EXPECT_FALSE(accepts(limits::longest_clock, limits::longest_increment + one));
}

TEST(Encode, EscapesTextAndCarriesTheIdBack) {
  EXPECT_EQ(as_answer(encode(message::Renamed{"\"\\🐺"}), std::string("a\n\0", 3)),
            R"({"type":"renamed","name":"\"\\🐺","re":"a\u000a\u0000"})");
  EXPECT_EQ(as_answer(encode(message::TypeOnly::ok), -7), R"({"type":"ok","re":-7})");
}

}  // namespace
}  // namespace pitstone
