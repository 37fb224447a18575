#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/random.hpp"
#include "base/text.hpp"

namespace rl {
namespace {

constexpr std::string_view kAwkwardJson =
    "\uFEFF"
    R"( {"b":[0,-0,-12,1.5,2e+3,true,false,null,[],{}], "a":"x", "a":{"é😀":"\"\\\/\b\f\n\r\t"},)"
    R"( "u":"\u00e9\u0000\uD83D\ude00\uFFFD�",)"
    R"( "n":[18446744073709551615,18446744073709551616,-9223372036854775808,-9223372036854775809]})";

std::uint64_t checksum_of(std::string_view text) { return Json::parse(text)->fingerprint(); }

// Stored checksums were made this way.
std::uint64_t checksum_by_library(const nlohmann::json& node) {
  const auto mixed = [](std::uint64_t hash, std::uint64_t part) {
    return Rng{hash * 31 + part}.next();
  };
  if (node.is_string()) return mixed(1, hash_of(node.get<std::string>()));
  if (node.is_number_integer()) return mixed(2, node.get<std::uint64_t>());
  if (node.is_boolean()) return mixed(3, node.get<bool>() ? 1 : 0);
  if (!node.is_structured()) return node.is_null() ? 4 : 5;
  std::uint64_t hash = node.is_array() ? 6 : 7;
  for (auto child = node.begin(); child != node.end(); ++child) {
    if (node.is_object()) hash = mixed(hash, hash_of(child.key()));
    hash = mixed(hash, checksum_by_library(*child));
  }
  return hash;
}

std::string with_a_slip(std::string text, Rng& rng) {
  constexpr std::string_view kLetters = "{}[]:,\"\\ \t\n-+.019uDcF\x01\x7f\x80\xbf\xc0\xe0\xed\xf4";
  const auto at = static_cast<std::size_t>(rng.below(static_cast<int>(text.size())));
  const char letter = kLetters[rng.below(static_cast<int>(kLetters.size()))];
  const int erased = rng.below(3);
  return text.replace(at, erased, rng.below(2), letter);
}

TEST(JsonParser, AcceptsAndUnderstandsTheSameTextsAsTheLibrary) {
  Rng rng{1};
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    const std::string text = with_a_slip(std::string(kAwkwardJson), rng);
    // The library also refuses a number too large for a double, which the grammar allows.
    if (text.find("e+") != text.find("e+3,")) continue;
    const nlohmann::json theirs = nlohmann::json::parse(text, nullptr, false);
    ASSERT_EQ(static_cast<bool>(Json::parse(text)), !theirs.is_discarded()) << text;
    if (theirs.is_discarded()) continue;
    ASSERT_EQ(checksum_of(text), checksum_by_library(theirs)) << text;
    ++accepted;
  }
  EXPECT_GT(accepted, 1000);
}

TEST(JsonWriter, EscapesAnyCharacterAtAnyPlaceInAText) {
  constexpr std::size_t kLength = 18;  // Two words of eight bytes, and some over.
  for (std::size_t place = 0; place < kLength; ++place) {
    for (char32_t character = 0; character < 0x100; ++character) {
      std::string text(place, 'a');
      append_utf8(text, character);
      text.append(kLength - place - 1, 'z');
      JsonWriter writer;
      writer.string(text);
      ASSERT_EQ(nlohmann::json::parse(writer.text(), nullptr, false), text) << writer.text();
    }
  }
}

TEST(JsonParser, RefusesEveryTextThatIsCutShort) {
  for (std::size_t size = 0; size < kAwkwardJson.size(); ++size)
    EXPECT_FALSE(Json::parse(kAwkwardJson.substr(0, size))) << size;
}

TEST(JsonParser, TheLastOfTwoMembersWithOneNameCounts) {
  EXPECT_EQ(Json::parse(R"({"a":1,"a":2})")->member("a")->integer(), 2);
}

TEST(JsonParser, AnIntegerMustFit32Bits) {
  EXPECT_EQ(Json::parse("2147483647")->integer(), INT32_MAX);
  EXPECT_EQ(Json::parse("-2147483648")->integer(), INT32_MIN);
  for (const char* text : {"2147483648", "-2147483649", "1.0", "1e1", "\"1\""})
    EXPECT_FALSE(Json::parse(text)->integer()) << text;
}

TEST(JsonParser, NestingIsLimitedTo32) {
  EXPECT_TRUE(Json::parse(std::string(32, '[') + std::string(32, ']')));
  EXPECT_FALSE(Json::parse(std::string(33, '[') + std::string(33, ']')));
}

}  // namespace
}  // namespace rl
