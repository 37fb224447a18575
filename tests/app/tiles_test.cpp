#include <gmock/gmock.h>

#include "app/app.hpp"
#include "base/text.hpp"
#include "protocol/tiles.hpp"
#include "records/storage.hpp"
#include "support/visit.hpp"

namespace rl::tiles_test {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::vector<std::string> kPictures = {"hero",           "terrain/floor", "mark/watched",
                                            "monster/porter", "letter/q",      "category/potion",
                                            "item/healing",   "mark/facing_w", "monster/orc"};

constexpr std::string_view kBooth =
    "mode: heist\nlight: lit\n########\n#@...p>#\n#......#\n########\n";

// As the host's font has it.
std::string drawn(std::string_view id) {
  const auto place = std::ranges::find(kPictures, id) - kPictures.begin();
  std::string text;
  append_utf8(
      text, (id.starts_with("mark/") ? kFirstMark : kFirstPicture) + static_cast<char32_t>(place));
  return text;
}

AppOptions with_pictures(GameOptions game) {
  return {.game = std::move(game), .pictures = kPictures};
}

std::string whole_output(Visit& visit) {
  visit.app.redraw();
  return visit.app.take_output();
}

bool shows_tiles(Visit& visit) {
  return whole_output(visit).find(drawn("hero")) != std::string::npos;
}

bool starts_in_tiles(Storage& storage, GameOptions game) {
  const bool asks_for_a_house = game.mode == "heist";
  Visit visit(storage, with_pictures(std::move(game)));
  if (asks_for_a_house) visit.type("A\x7f");
  return shows_tiles(visit);
}

const GameOptions kGeneratedHeist = {.mode = "heist", .seed = "1", .calling = "cutpurse"};

TEST(Tiles, AreUsualInAHeistAloneUnlessAnAuthorChooses) {
  MemoryStorage storage;
  const std::string room = "#####\n#@.>#\n#####\n";
  EXPECT_TRUE(starts_in_tiles(storage, kGeneratedHeist));
  EXPECT_FALSE(starts_in_tiles(storage, {.mode = "descent", .seed = "1"}));
  EXPECT_FALSE(starts_in_tiles(storage, {.level = room}));
  EXPECT_TRUE(starts_in_tiles(storage, {.level = "graphics: tiles\n" + room}));
  EXPECT_FALSE(starts_in_tiles(storage, {.level = "mode: heist\ngraphics: letters\n" + room}));
}

TEST(Tiles, AreSwitchedByOneKeyAndRememberedForThatMode) {
  MemoryStorage storage;
  {
    Visit visit(storage, with_pictures({.mode = "descent", .seed = "1"}));
    visit.type("G");
    EXPECT_TRUE(shows_tiles(visit));
  }
  EXPECT_TRUE(starts_in_tiles(storage, {.mode = "descent", .seed = "2"}));
  EXPECT_FALSE(starts_in_tiles(storage, {.mode = "hoard", .seed = "2"}));
}

TEST(Tiles, FollowThePageUntilThePlayerChooses) {
  MemoryStorage storage;
  Visit visit(storage, with_pictures(kGeneratedHeist));
  visit.type("A\x7f");
  visit.app.controls().set_graphics("letters");
  EXPECT_FALSE(shows_tiles(visit));
  visit.type("G");
  EXPECT_TRUE(shows_tiles(visit));
}

TEST(Tiles, AreNotOfferedByAHostWithNoPictures) {
  MemoryStorage storage;
  Visit visit(storage, {.game = kGeneratedHeist});
  visit.type("A\x7fG");
  EXPECT_FALSE(shows_tiles(visit));
  EXPECT_THAT(visit.type("\r"), Not(HasSubstr("Tiles")));
}

TEST(Tiles, LeaveThePlainScreenAsItWas) {
  MemoryStorage storage;
  Visit visit(storage, with_pictures({.level = std::string(kBooth)}));
  const std::string with = visit.screen();
  visit.app.controls().set_graphics("letters");
  EXPECT_EQ(visit.screen(), with);
}

TEST(Tiles, DrawAMarkForWhatIsWatchedAndForWhichWayAWatcherFaces) {
  MemoryStorage storage;
  Visit visit(storage, with_pictures({.level = std::string(kBooth)}));
  const std::string output = whole_output(visit);
  EXPECT_THAT(output, HasSubstr(drawn("terrain/floor") + drawn("mark/watched")));
  EXPECT_THAT(output, HasSubstr(drawn("monster/porter") + drawn("mark/facing_w")));
}

TEST(Tiles, StandForMonstersInTheLineUnderTheMapToo) {
  MemoryStorage storage;
  AppOptions options = with_pictures({.level = std::string(kBooth)});
  options.touch = true;
  Visit visit(storage, options, {37, 28});
  const std::string output = whole_output(visit);
  EXPECT_NE(output.find(drawn("monster/porter")), output.rfind(drawn("monster/porter")));
}

TEST(Tiles, GiveAnAuthorsKindItsLetterOrThePictureThatItBorrows) {
  MemoryStorage storage;
  Visit visit(storage, with_pictures({.level = R"(graphics: tiles
== monster: quagga ==
glyph: q
== monster: bully ==
tile: orc
glyph: b
== level ==
########
#@..qb>#
########
)"}));
  EXPECT_THAT(whole_output(visit),
              testing::AllOf(HasSubstr(drawn("letter/q")), HasSubstr(drawn("monster/orc"))));
}

TEST(Tiles, DoNotGiveAwayAnUnknownPotion) {
  MemoryStorage storage;
  Visit visit(
      storage,
      with_pictures({.level = "graphics: tiles\nh: potion of healing\n######\n#@h.>#\n######\n"}));
  EXPECT_THAT(whole_output(visit), testing::AllOf(HasSubstr(drawn("category/potion")),
                                                  Not(HasSubstr(drawn("item/healing")))));
}

TEST(Tiles, AreCoveredByWhatIsDrawnOverThem) {
  MemoryStorage storage;
  Visit visit(storage, with_pictures({.level = std::string(kBooth)}));
  visit.type("?");
  EXPECT_THAT(whole_output(visit), Not(HasSubstr(drawn("mark/facing_w"))));
}

TEST(Tiles, NeverComeOfAPlayersText) {
  MemoryStorage storage;
  AppOptions options = with_pictures({.mode = "descent", .seed = "1"});
  options.name = "㐀Ａ" + drawn("hero");
  Visit visit(storage, options, {120, 40});
  EXPECT_THAT(whole_output(visit), HasSubstr("㐀"));
  EXPECT_FALSE(shows_tiles(visit));
}

TEST(Tiles, AreInHeistsHelpBeforeAnyGame) {
  MemoryStorage storage;
  Visit visit(storage, with_pictures({}));
  EXPECT_THAT(visit.type("?"), HasSubstr("Watched:"));
  EXPECT_THAT(whole_output(visit), HasSubstr(drawn("mark/watched")));
}

}  // namespace
}  // namespace rl::tiles_test
