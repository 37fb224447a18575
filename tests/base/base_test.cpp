#include <gmock/gmock.h>

#include "base/flood.hpp"
#include "base/from_json.hpp"
#include "base/random.hpp"
#include "base/sight.hpp"
#include "base/to_json.hpp"

namespace rl {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Random, MatchesThePublishedSplitMix64Sequence) {
  Rng rng{0};
  EXPECT_EQ(rng.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(rng.next(), 0x6e789e6aa1b965f4U);
}

TEST(Random, EveryFaceOfADieIsEquallyLikely) {
  Rng rng{1};
  std::array<int, 6> counts{};
  for (int i = 0; i < 60000; ++i) ++counts.at(rng.roll({1, 6}) - 1);
  for (const int count : counts) EXPECT_NEAR(count, 10000, 400);
}

TEST(Random, StreamsDifferByPurposeAndIndex) {
  EXPECT_EQ(Rng::stream(1, "level", 2), Rng::stream(1, "level", 2));
  EXPECT_NE(Rng::stream(1, "level", 2), Rng::stream(1, "level", 3));
  EXPECT_NE(Rng::stream(1, "level", 2), Rng::stream(1, "play", 2));
  EXPECT_NE(Rng::stream(1, "level", 2), Rng::stream(2, "level", 1));
}

TEST(Random, ASeedIsANumberOrElseHashedText) {
  EXPECT_EQ(seed_from("42"), 42U);
  EXPECT_EQ(seed_from("18446744073709551615"), UINT64_MAX);
  for (const auto* text : {"18446744073709551616", "-1", "4 2", "moth", ""}) {
    EXPECT_EQ(seed_from(text), hash_of(text));
  }
}

TEST(Random, SpacesRoundASeedAreNoPartOfIt) {
  for (const auto* text : {"42 ", " 42", "\t42\r\n", "42\u00A0", "\u300042", "\u200E42\uFEFF"})
    EXPECT_EQ(seed_from(text), 42U) << text;
  EXPECT_EQ(seed_from(" two words "), hash_of("two words"));
}

Grid<bool> seen_from(const Grid<bool>& walls, Pos origin) {
  Grid<bool> seen(walls.size());
  cast_sight(
      origin, 99, [&](Pos cell) { return walls[cell]; }, [&](Pos cell) { seen[cell] = true; });
  return seen;
}

TEST(Sight, IsSymmetricAmongRandomWalls) {
  Rng rng{7};
  for (int map = 0; map < 40; ++map) {
    Grid<bool> walls({16, 12}, true);
    std::vector<Pos> open;
    for (const Pos cell : walls.bounds().grown(-1)) {
      walls[cell] = rng.percent(5 + map);
      if (!walls[cell]) open.push_back(cell);
    }
    Grid<Grid<bool>> views(walls.size());
    for (const Pos cell : open) views[cell] = seen_from(walls, cell);
    for (const Pos a : open) {
      for (const Pos b : open) ASSERT_EQ(views[a][b], views[b][a]) << "map " << map;
    }
  }
}

TEST(Sight, ShowsAnEmptyRoomWholeFromAnywhereInIt) {
  Grid<bool> walls({11, 7}, true);
  walls.fill(walls.bounds().grown(-1), false);
  for (const Pos origin : walls.bounds().grown(-1)) {
    EXPECT_EQ(seen_from(walls, origin), Grid<bool>(walls.size(), true));
  }
}

TEST(Sight, APillarCastsAShadow) {
  Grid<bool> walls({9, 5}, true);
  walls.fill(walls.bounds().grown(-1), false);
  walls[{3, 2}] = true;
  const Grid<bool> seen = seen_from(walls, {1, 2});
  EXPECT_TRUE((seen[{3, 2}]));
  EXPECT_FALSE((seen[{5, 2}]));
  EXPECT_TRUE((seen[{4, 1}]));
}

TEST(Flood, CountsStepsRoundObstaclesAndStopsAtItsLimit) {
  const auto can_step = [](Pos from, Dir dir) {
    const Pos to = from + dir;
    return !is_diagonal(dir) && (to.x != 1 || to.y == 2);
  };
  EXPECT_EQ((flood({3, 3}, Pos{0, 0}, can_step)[{2, 0}]), 6);
  EXPECT_EQ((flood({3, 3}, Pos{0, 0}, can_step, 5)[{2, 0}]), kUnreached);
}

TEST(Text, ChoosesArticlesAndPlurals) {
  EXPECT_EQ(with_article("emu"), "an emu");
  EXPECT_EQ(with_article("unicorn"), "a unicorn");
  EXPECT_EQ(counted(1, "turn"), "1 turn");
  EXPECT_EQ(counted(2, "turn"), "2 turns");
}

TEST(Text, PrintableDropsControlsAndMendsBadUtf8) {
  EXPECT_EQ(printable("a\x1b[2J\xc2\x9b"
                      "é😀",
                      99),
            "a[2Jé😀");
  EXPECT_EQ(printable("\xff\xed\xa0\x80z", 99), "\uFFFD\uFFFDz");
  EXPECT_EQ(printable("ééé", 2), "éé");
}

TEST(Json, StringsSurviveARoundTrip) {
  const std::string awkward = "\"\\\n\x01é";
  EXPECT_EQ(*from_json<std::string>(*Json::parse(to_json(awkward))), awkward);
}

TEST(Json, SaysWhereTheTextGoesWrong) {
  EXPECT_THAT(Json::parse("[1,x]").error().message, HasSubstr("byte 4"));
  EXPECT_THAT(Json::parse("[1,").error().message, HasSubstr("ends too soon"));
  EXPECT_FALSE(Json::parse(std::string_view("1\0z", 3)));
}

TEST(Json, NamesTheFieldThatIsWrong) {
  const auto fault_in = [](std::string_view text) {
    return from_json<Pos>(*Json::parse(text)).error().message;
  };
  EXPECT_EQ(fault_in(R"({"x":1})"), "\"y\" is missing");
  EXPECT_THAT(fault_in(R"({"x":"1","y":2})"), HasSubstr("\"x\" must be a whole number"));
  EXPECT_THAT(fault_in(R"({"x":1,"y":4294967296})"), HasSubstr("\"y\" must be"));
  EXPECT_EQ(fault_in("[]"), "the JSON must be an object");
}

}  // namespace
}  // namespace rl
