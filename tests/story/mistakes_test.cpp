#include <gmock/gmock.h>

#include "content/level_file/limits.hpp"
#include "engine/state/snapshot.hpp"
#include "support/adventures.hpp"

namespace rl {
namespace {

using testing::HasSubstr;

std::string many(std::size_t times, const char* before, const char* after) {
  std::string text;
  for (std::size_t i = 0; i < times; ++i) text += before + std::to_string(i) + after;
  return text;
}

TEST(Mistakes, AreAllReportedAtOnceInOrder) {
  EXPECT_EQ(mistakes_in(R"(pack: long swrod
== level: One ==
when: pul L
then: opn G
#@é>#
== monster: rat ==
hp: lots)"),
            "line 1, column 7: unknown item \"long swrod\": did you mean \"long sword\"?\n"
            "line 3, column 7: unknown event \"pul\": did you mean \"pull\"?\n"
            "line 4, column 7: unknown deed \"opn\": did you mean \"open\"?\n"
            "line 5, column 3: unknown symbol \"é\": say what it is above the picture, in a line "
            "such as `x: orc`\n"
            "line 7, column 5: a number from 1 to 9999 goes here");
}

TEST(Mistakes, NameTheirCause) {
  const std::pair<const char*, const char*> mistakes[] = {
      {"when: enter x\nthen: say Hi.\n@>", R"(there is no "x" in any level's picture)"},
      {"== level ==\nwhen: pull x\nthen: say Hi.\nx: water\n@x>", R"("x" is not a lever)"},
      {"when: arrive\n@>", "this rule does nothing"},
      {"then: say Hi.\n@>", "`then` needs a `when` line above it"},
      {"when: arrive\nthen: say Hi.\nelse: say Ho.\n@>", "no `if` for an `else`"},
      {"when: arrive\nif: lamp lt\nthen: set lamp lit\n@>", R"(did you mean "lamp lit"?)"},
      {"when: arrive\nthen: say Take this, give dagger\n@>", "would be said, and not done"},
      {"when: arrive\nif: has key or has mace\nthen: say Hi.\n@>", "write it out twice"},
      {"when: pull lever\nthen: say Hi.\n@>", "the one symbol that it is drawn with"},
      {"x: barrel\n@x>", "add `== scenery: barrel ==`"},
      {"dark: yes\n@>", "write `light: dark`"},
      {"when: arrive\nthen: give key and light\n@>", "put commas between"},
      {"when: arrive\nthen: go to Atic\n@>\n== level: Attic ==\n@>", R"(did you mean "Attic"?)"},
      {"when: arrive\nthen: give orc\n@>", R"("orc" is a monster, and an item is wanted here)"},
      {"when: use key\nthen: say Hi.\n@>", "give it `category: tool`"},
      {"@>\n== item: horn ==\neffects: aggravate", "add a line such as `category: tool`"},
      {"@>\n== monster: ab ==\nlike: cd\n== monster: cd ==\nlike: ab", "is in turn like"},
      {"@>\n== monster: rat ==\n== item: Rats ==", "something else is already called"},
      {"@r>\n== monster: rat ==\nglyph: r\n== monster: roach ==\nglyph: r", "the glyph of both"},
      {"@>\n== monster: rat ==\nattacks: 2d", "dice go here"},
      {"@>\n== level: Two ==", "this level has no picture"},
      {"== level ==\ngenerate: any\n@>", "drawn or generated, but not both"},
      {"mode: maze\nphasing: yes\n@>", "Maze has no phasing"},
      {"x: water, locked by key\n@x>", "only a door or a gate can be locked"},
      {"x: carries key\n@x>", "only a monster can carry"}};
  for (const auto& [file, cause] : mistakes) {
    const std::string found = mistakes_in(file);
    EXPECT_THAT(found, HasSubstr(cause)) << file;
    EXPECT_EQ(found.find('\n'), std::string::npos) << "It should be the only one: " << found;
  }
}

TEST(Mistakes, IncludeGoingPastALimit) {
  using namespace level_file;
  EXPECT_EQ(mistakes_in(many(kMostLevels, "== level: L", " ==\n@>\n")), "");
  EXPECT_THAT(mistakes_in(many(kMostLevels + 1, "== level: L", " ==\n@>\n")),
              HasSubstr("only 500 levels"));
  EXPECT_THAT(mistakes_in("@>\n" + many(kMostKinds + 1, "== item: i", " ==\n")),
              HasSubstr("only 1000 monsters"));
  EXPECT_THAT(mistakes_in(many(kMostRules + 1, "when: turn 1\nthen: say ", "\n") + "@>"),
              HasSubstr("only 5000 rules"));
  EXPECT_THAT(mistakes_in("intro: " + std::string(kLongestPage + 1, 'a') + "\n@>"),
              HasSubstr("may have 4000"));
}

TEST(Words, MeanTheSameHoweverTheyAreWritten) {
  const auto hash_with = [](const std::string& line) {
    return hash_of(adventure_from(line + "\n@x>"));
  };
  const std::pair<const char*, const char*> alike[] = {
      {"x: 1000 gold", "x: 1,000 gold"},
      {"x: water\ngoal: exit", "x: water\ngoal: “exit”"},
      {"pack: 1 dagger\nx: water", "pack: a dagger\nx: water"},
      {"x: door, locked by key", "x: locked door, needs key"},
      {"x: 3 rations", "x: 3 food"},
      {"x: 2 potions of healing", "x: two “potions of healing”"},
      {"x: 2 potions of healing", "x: 2x healing potion"},
      {"x: 20 arrows", "x: ２０ arrows"},
      {"x: two-handed sword", "x: a two–handed sword"},
      {"x: orc, 5 hp", "x: orc，HP 5"},
      {"x: door, locked by key", "x: locked door"},
      {"when: enter x\nthen: give key", "When: the hero steps on \"x\"\nThen: Give a key"}};
  for (const auto& [plain, other] : alike) EXPECT_EQ(hash_with(other), hash_with(plain)) << other;
}

}  // namespace
}  // namespace rl
