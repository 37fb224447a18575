#include "app/workshop/workshop.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "app/app.hpp"
#include "app/authoring.hpp"
#include "app/name_list.hpp"

namespace rl::workshop {
namespace {

using testing::HasSubstr;
using testing::Not;
using Tree = nlohmann::json;

Tree outline(const std::string& text, int depth = 1) {
  return Tree::parse(outline_of(text, depth, {"hero", "terrain/wall", "monster/orc"}));
}

Tree one_with(const Tree& swatches, const std::string& key, const std::string& value) {
  for (const Tree& swatch : swatches) {
    if (swatch[key] == value) return swatch;
  }
  return {};
}

Tree offer_of(const std::string& name, const std::string& text, int depth = 1) {
  return one_with(outline(text, depth)["palette"], "name", name);
}

TEST(Workshop, AnOutlineSaysWhereSectionsKeysAndRowsAre) {
  const Tree found = outline("title: Hi\n\n== level: One ==\n  x: orc\n  ####\n\n  #@x> // Go!\n");
  EXPECT_EQ(found["title"], "Hi");
  EXPECT_EQ(found["isPlayable"], true);
  const Tree& level = found["sections"][1];
  EXPECT_EQ(level["name"], "One");
  EXPECT_EQ(level["line"], 3);
  EXPECT_EQ(level["depth"], 1);
  EXPECT_EQ(level["keys"], Tree::parse(R"([{"key":"","line":4,"column":3}])"));
  EXPECT_EQ(level["rows"],
            Tree::parse(R"([{"line":5,"symbols":"####"},{"line":7,"symbols":"#@x>"}])"));
  EXPECT_EQ(one_with(level["symbols"], "symbol", "x")["picture"], 3);
}

TEST(Workshop, AFileWithMistakesCanStillBePainted) {
  const Tree found = outline("x: hobgobin\n#..?#\n");
  EXPECT_EQ(found["isPlayable"], false);
  EXPECT_EQ(found["problems"][0]["column"], 4);
  EXPECT_EQ(found["sections"][0]["rows"][0]["symbols"], "#..?#");
  EXPECT_EQ(one_with(found["palette"], "name", "hero")["symbol"], "@");
}

TEST(Workshop, OneThatCannotBeWonIsStillPlayable) {
  const Tree found = outline("phasing: no\n#@.#>#\n");
  EXPECT_EQ(found["isPlayable"], true);
  EXPECT_EQ(found["problems"].size(), 1);
}

TEST(Workshop, ThePaletteUsesASymbolThatAlreadyHasTheMeaning) {
  EXPECT_EQ(offer_of("orc", "#@>#")["symbol"], "O");
  EXPECT_EQ(offer_of("orc", "#@>#")["legendLine"], "");
  EXPECT_EQ(offer_of("lever", "when: pull L\nthen: say Clunk.\n#@>#")["symbol"], "L");
  EXPECT_EQ(offer_of("gate", "== level ==\n#@>#\n== level ==\nq: gate\n#@>#", 2)["symbol"], "q");
}

TEST(Workshop, ThePaletteLeavesAloneASymbolThatHasAnother) {
  EXPECT_EQ(offer_of("orc", "O: orc, asleep\n#@O>#")["legendLine"], "o: orc");
  EXPECT_EQ(offer_of("potion of healing", "#@!>#")["legendLine"], "o: potion of healing");
  // The header's legend would reach the second level.
  EXPECT_EQ(offer_of("gate", "#@>#\n== level ==\nwhen: enter g\nthen: win\n#@g#")["symbol"], "a");
}

TEST(Workshop, AllThatThePaletteOffersIsReadAsWhatItWasOfferedAs) {
  for (const char* mode : {"descent", "heist", "arena"}) {
    const std::string header = std::string("mode: ") + mode + "\n== level ==\n";
    const Tree palette = outline(header + "#@>#")["palette"];
    EXPECT_GT(palette.size(), 100);
    // Read all at once, under symbols that are sure to differ.
    std::string legend;
    std::vector<std::pair<std::string, Tree>> lines;
    for (const Tree& offer : palette) {
      if (offer["legendLine"].get<std::string>().empty()) continue;
      const std::string symbol = Tree::parse(fmt::format(R"("\u{:04x}")", 0x400 + lines.size()));
      legend += symbol + ": " + offer["name"].get<std::string>() + '\n';
      lines.emplace_back(symbol, offer);
    }
    const Tree painted = outline(header + legend + "#@>#");
    EXPECT_EQ(painted["problems"], Tree::array()) << mode;
    for (const auto& [symbol, offer] : lines) {
      const Tree read = one_with(painted["sections"][1]["symbols"], "symbol", symbol);
      EXPECT_EQ(read["description"], offer["description"]) << mode << ' ' << offer["name"];
    }
  }
}

TEST(Workshop, EveryKindOfGeneratedLevelIsWrittenOutFitToPlay) {
  const Tree kinds = Tree::parse(starting_points())["kinds"];
  ASSERT_GT(kinds.size(), 10);
  std::uint64_t seed = 0;
  for (const std::string kind : kinds) {
    const std::string text = "== level ==\n" + *generated_level(kind, ++seed);
    const std::vector<Problem> problems = *problems_in(text, std::nullopt);
    EXPECT_TRUE(problems.empty()) << text << problems[0].cause;
    EXPECT_THAT(text, HasSubstr(">"));
  }
  EXPECT_FALSE(generated_level("moon", 1));
}

TEST(Workshop, AFileIsOpenedHoweverItWasSaved) {
  using namespace std::string_literals;
  EXPECT_EQ(*text_of_file("title: Caf\xE9\r\n#@>#"), "title: Café\n#@>#\n");
  EXPECT_EQ(*text_of_file("\xFF\xFE#\0@\0"s), "#@\n");
  EXPECT_THAT(text_of_file("%PDF-1.4").error().message, HasSubstr("a PDF"));
}

TEST(Workshop, TheNamesSayWhatTheyFollow) {
  const Tree events = one_with(Tree::parse(name_list_as_json()), "heading", "Events");
  EXPECT_EQ(events["follows"], Tree({"when", "whenever"}));
  EXPECT_FALSE(one_with(events["names"], "word", "pull X").is_null());
}

class FollowedDraft : public testing::Test {
 protected:
  Tree follow(const std::string& text, const std::optional<DraftStart>& start) {
    app_.follow_draft(text, start);
    return Tree::parse(app_.script().view());
  }

  App app_ = *App::start({.game = {.level = "#@>#"}, .is_draft = true}, {80, 24});
};

TEST_F(FollowedDraft, ALaterLevelStartsWithWhatTheEarlierOnesGive) {
  const Tree view = follow(
      "pack: spear\n== level ==\n#@>#\n== level ==\nhp: 77\n#@>#\n== level ==\n#@.>#", {{3}});
  EXPECT_EQ(view["depth"], 3);
  EXPECT_EQ(view["hero"]["hp"], 77);
  EXPECT_THAT(view.dump(), HasSubstr("spear"));
  EXPECT_THAT(view.dump(), Not(HasSubstr("mace")));
}

TEST_F(FollowedDraft, PlayStartsOnACellOfThePictureIfItIsFree) {
  for (const std::string heading : {"", "== level ==\n"}) {
    const std::string text = heading + "@..O#>";  // It gets a wall on the left, and above.
    EXPECT_EQ(follow(text, {{1, Pos{2, 0}}})["hero"]["x"], 3);
    for (const int x : {3, 4, 40}) EXPECT_EQ(follow(text, {{1, Pos{x, 0}}})["hero"]["x"], 1);
  }
}

TEST_F(FollowedDraft, AVersionWithMistakesLeavesTheGameAsItWas) {
  const Tree before = follow("#@...>#", std::nullopt);
  const std::vector<std::string> screen = app_.screen();
  EXPECT_EQ(follow("#@.?.>#", {{1}}), before);
  EXPECT_EQ(app_.screen(), screen);
}

}  // namespace
}  // namespace rl::workshop
