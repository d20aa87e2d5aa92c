// The JSON writer's output reads back correctly, wherever its buffer has to grow.
#include "protocol/json/writer.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <limits>

namespace pitstone {
namespace {

TEST(JsonWriting, AnyTextReadsBackWhereverTheBufferHasToGrow) {
  std::string awkward = "é\"\\";
  for (char control = 0; control < ' '; ++control) awkward.push_back(control);
  awkward += "end";
  constexpr std::int64_t longest = std::numeric_limits<std::int64_t>::min();
  for (std::size_t room = 0; room < 300; ++room) {
    const std::string text = awkward.substr(0, 2 + room % (awkward.size() - 1));
    JsonWriter out(room);
    out.open('{');
    out.field("text", text);
    out.field("number", longest);
    out.field("again", awkward);
    out.close('}');
    EXPECT_EQ(nlohmann::json::parse(out.take()),
              nlohmann::json({{"text", text}, {"number", longest}, {"again", awkward}}));
  }
}

}  // namespace
}  // namespace pitstone
