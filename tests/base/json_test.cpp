#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/json_editor.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/to_json.hpp"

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

TEST(JsonParser, AcceptsAndUnderstandsTheSameTextsAsAnotherLibrary) {
  Rng rng{1};
  int accepted = 0;
  for (int round = 0; round < 5000; ++round) {
    const std::string text = with_a_slip(std::string(kAwkwardJson), rng);
    const nlohmann::json theirs = nlohmann::json::parse(text, nullptr, false);
    ASSERT_EQ(static_cast<bool>(Json::parse(text)), !theirs.is_discarded()) << text;
    if (theirs.is_discarded()) continue;
    ASSERT_EQ(checksum_of(text), checksum_by_library(theirs)) << text;
    ++accepted;
  }
  EXPECT_GT(accepted, 1000);
}

TEST(JsonWriter, EscapesAnyCharacter) {
  for (char32_t character = 0; character < 0x100; ++character) {
    const std::string text = encode_utf8(std::u32string{U'a', character, U'z'});
    ASSERT_EQ(nlohmann::json::parse(to_json(text), nullptr, false), text) << to_json(text);
  }
  EXPECT_EQ(to_json(std::string_view()), R"("")");
}

TEST(JsonWriter, ReplacesWhatIsNotUtf8) {
  EXPECT_EQ(to_json("a\xff\xe2\x82"), "\"a\uFFFD\uFFFD\"");
  EXPECT_EQ(json_of("a\xff").string(), "a\uFFFD");
}

TEST(JsonWriter, ATreeHasTheChecksumOfItsText) {
  const std::vector<std::optional<Pos>> places = {Pos{-1, 2}, std::nullopt, Pos{0, INT32_MIN}};
  EXPECT_EQ(json_of(places).fingerprint(), checksum_of(to_json(places)));
  const Json awkward = *Json::parse(kAwkwardJson);
  EXPECT_EQ(json_of(awkward).fingerprint(), awkward.fingerprint());
}

std::string with_stars(std::string_view text) {
  return to_json(Json::parse(text)->edited([](JsonEditor data) {
    for (const JsonEditor run : data.member("runs").elements()) {
      run.set("stars", json_of(run.member("old").integer().value_or(0)));
      run.remove("old");
      run.member("tags").append(json_of(run.member("name").text()));
    }
  }));
}

TEST(JsonEditor, AddsReplacesAndRemoves) {
  EXPECT_EQ(with_stars(R"({"runs":[{"old":1,"old":2},{"stars":9,"name":"a","tags":[]}]})"),
            R"({"runs":[{"stars":2},{"stars":0,"name":"a","tags":["a"]}]})");
}

TEST(JsonEditor, LeavesAloneWhatHasAnotherShape) {
  for (const char* text : {"7", "{}", R"({"runs":{}})", R"({"runs":[1,[],null]})"})
    EXPECT_EQ(with_stars(text), text);
}

TEST(JsonParser, ValuesAreLimitedByTheLengthOfTheTextAlone) {
  const auto list_of = [](const char* value) {
    std::string text = "[";
    for (int i = 0; i < 300'000; ++i) text += value;
    return Json::parse(text + "0]");
  };
  EXPECT_THAT(list_of("[],").error().message, testing::HasSubstr("too many values"));
  EXPECT_TRUE(list_of(R"("###",)"));
}

TEST(JsonParser, CopesWithAbsurdNumbersAndHalfCharacters) {
  EXPECT_EQ(Json::parse("0.0000000000001e-2147483639")->number(), 0);
  for (const char* text : {"9e308", "1e99999999999", R"("\udc00")", R"({"\ud800":1})"})
    EXPECT_FALSE(Json::parse(text)) << text;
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
  for (const char* text : {"30", "30.0", "3e1", "300E-1"})
    EXPECT_EQ(Json::parse(text)->integer(), 30) << text;
  for (const char* text : {"2147483648", "-2147483649", "2147483648.0", "1.5", "1e-1", "\"1\""})
    EXPECT_FALSE(Json::parse(text)->integer()) << text;
}

TEST(JsonParser, NestingIsLimitedTo32) {
  EXPECT_TRUE(Json::parse(std::string(32, '[') + std::string(32, ']')));
  EXPECT_FALSE(Json::parse(std::string(33, '[') + std::string(33, ']')));
}

}  // namespace
}  // namespace rl
