#include <gmock/gmock.h>

#include <string>
#include <utility>

#include "documents.hpp"

namespace rl::level_file {
namespace {

using Examples = std::initializer_list<std::pair<std::string, std::string>>;

void expect_outlines(Examples examples) {
  for (const auto& [text, outline] : examples) {
    EXPECT_EQ(as_pasted(text), outline) << text;
    EXPECT_EQ(outline_of(text, Reading::AsStored), outline) << text;
  }
}

void expect_one_mistake(Examples examples) {
  for (const auto& [text, start] : examples) {
    EXPECT_THAT(as_pasted(text), testing::StartsWith(start)) << text;
    EXPECT_THAT(as_pasted(text), testing::Not(testing::HasSubstr("\n"))) << text;
  }
}

std::string times(int count, std::string_view text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(Document, HasAHeaderAndSectionsThatKnowTheirPlaces) {
  const std::string text =
      "title: The Warden\nintro: The lamp is out.\n\n"
      "== monster:  candle   warden ==\nlike: hobgoblin\nglyph: W\nsays: Who: you, again?\n\n"
      "== level: The Gate ==\nW:  candle warden, guard\n  #####\n  #@W>#\n  ###\n";
  EXPECT_EQ(as_pasted(text),
            "{title=The Warden}{intro=The lamp is out.}"
            "[monster candle warden]{like=hobgoblin}{glyph=W}{says=Who: you, again?}"
            "[level The Gate](W=candle warden, guard)#####/#@W>#/###  /");

  Mistakes mistakes;
  const Document document = parse_document(text, Reading::Fresh, mistakes);
  const auto at = [](Place place) { return std::pair(place.line, place.column); };
  ASSERT_EQ(document.sections.size(), 2U);
  const Section& monster = document.sections[0];
  EXPECT_EQ(at(monster.name.place), std::pair(4, 14));
  EXPECT_EQ(at(monster.find("glyph")->value_place), std::pair(6, 8));
  EXPECT_EQ(monster.find("hp"), nullptr);
  const Section& level = document.sections[1];
  EXPECT_EQ(at(level.legend.at('W').value_place), std::pair(10, 5));
  EXPECT_EQ(at(level.picture.value_or(Picture{}).strokes[{1, 1}].place), std::pair(12, 4));
  EXPECT_EQ(document.end.line, 14);
}

TEST(Document, ForgivesHowAHeadingIsWritten) {
  for (const std::string heading :
       {"==PERSON:Old Tom==", "=== Person : Old Tom ===", "= person: Old Tom =", "== npc: Old Tom",
        "== character Old Tom ==", "== person - Old Tom ==", "## Person: Old Tom",
        "[person: Old Tom]", "-- person: Old Tom --", "== person: Old Tom == // kind",
        "**== person: Old Tom ==**", "＝＝ person：Old Tom ＝＝"})
    expect_outlines({{heading + "\nsays: Hi.", "[person Old Tom]{says=Hi.}"}});
  expect_outlines({{"== level ==\n@>\n== Level 2: Up ==\n@>", "[level ]@>/[level Up]@>/"},
                   {"== level ==\n@>\n=====\n== level ==\n@>", "[level ]@>/[level ]@>/"},
                   {"=: water\n=====\n==@>=", "(==water)=====/==@>=/"},
                   {"=: water\n== level ==\n==AB==\n==@>==", "(==water)[level ]==AB==/==@>==/"}});
}

TEST(Document, ForgivesHowAKeyIsWritten) {
  for (const std::string line :
       {"title = Cave", "TITLE=Cave", "title：Cave", "Title - Cave", "title — Cave",
        "title -- Cave", "title => Cave", "- title: Cave", "**Title:** Cave", "* **title**: Cave",
        "1. title: Cave", "**title: Cave**", "ti\u200Dtle: Cave"})
    expect_outlines({{line + "\n@>", "{title=Cave}@>/"}});
  for (const std::string line :
       {"$:50 gold", "$ = 50 gold", "$：50 gold", "- `$`: 50 gold", "\"$\": 50 gold"})
    expect_outlines({{line + "\n@$", "($=50 gold)@$/"}});
  expect_outlines({{"== monster: m ==\nOn-Hit: a\non_sight: b\ncolor: red\narmor: 2\nsay: Hi",
                    "[monster m]{on hit=a}{on sight=b}{colour=red}{armour=2}{says=Hi}"},
                   {"title = Cave: the return\n@>", "{title=Cave: the return}@>/"},
                   {"legend:\n-: wall\nmap:\n@-", "(-=wall)@-/"}});
}

TEST(Document, TakesKeysUnderThePicture) {
  expect_outlines({{"#@x#\nx: orc\ngoal: monsters", "{goal=monsters}(x=orc)#@x#/"},
                   {"#@x#\n\nx: orc", "(x=orc)#@x#/"},
                   {"intro: Hi\n#@..#\n#: .#\nBB::.", "{intro=Hi}#@..#/#: .#/BB::./"}});
}

TEST(Document, SkipsComments) {
  for (const std::string comment : {"# My level", "## The first cave ##", "#my little level",
                                    "// by: me", "<!-- mine -->", "My level\n========", "---"})
    expect_outlines({{fmt::format("{0}\n####\n#@>#\n{0}", comment), "####/#@>#/"}});
  expect_outlines(
      {{"####\n// the hall\n#@># // start", "####/#@>#/"},
       {"/: water\n#@>#\n//..", "(/=water)#@>#///../"},
       {"intro: See http://a.b // c\n// no\nand d.", "{intro=See http://a.b // c and d.}"}});
}

TEST(Document, LetsProseRunOn) {
  expect_outlines(
      {{"intro: One\ntwo.\n\nThree.\nlight: dark\nintro: Four.\n@>",
        "{intro=One two.\nThree.\nFour.}{light=dark}@>/"},
       {"intro:\n  One\n  light: of my life\nShe says: go\nReward: none\nTHE END\n1,000.\n####",
        "{intro=One light: of my life She says: go Reward: none THE END 1,000.}####/"},
       {"intro: 灯が\n消えた。\nW: orc\n..@..", "{intro=灯が 消えた。}(W=orc)..@../"},
       {"intro: Trees.\nt: wall\nintro: More.\nttttt\nt@.>t",
        "{intro=Trees.\nMore.}(t=wall)ttttt/t@.>t/"},
       {"== talk: t ==\nsays: A\nsays: B\n...\nQ: why?\nchoice: Go\non\n  then: say a\nb c\nsays: "
        "C",
        "[talk t]{says=A\nB ... Q: why?}{choice=Go on}{then=say a b c}{says=C}"},
       {"a: orc\nd: bat\nn: emu\ne: wall\nintro: An\n...\nadded end and\nend.\n\n@ad",
        "{intro=An ... added end and end.}(a=orc)(d=bat)(e=wall)(n=emu)@ad/"},
       {"pack: mace,\n  long sword", "{pack=mace, long sword}"},
       {"1: sign A guard who has not noticed you takes triple\ndamage from you.\n@1",
        "(1=sign A guard who has not noticed you takes triple damage from you.)@1/"}});
}

TEST(Document, KeepsJoinersInValuesAlone) {
  expect_outlines({{"title: a\u200Cb\nx\u200D: sign c\u200Dd\n@\u200Dx",
                    "{title=a\u200Cb}(x=sign c\u200Dd)@x/"}});
}

TEST(Document, ReadsWallsAsOthersDrawThem) {
  for (const std::string picture :
       {"-------\n|@.+.>|\n-------", "+--+--+\n|@.+.>|\n+--+--+", "┌──┬──┐\n│@·+·>│\n└──┴──┘",
        ".-----.\n|@.+.>|\n'-----'", "███████\n█@░+░>█\n███████", "=======\n|@.+.>|\n=======",
        "/-----\\\n|@.+.>|\n\\_____/", "＃＃＃＃＃＃＃\n＃＠．＋．＞＃\n＃＃＃＃＃＃＃",
        "———-\n|@.+.>|\n–––––––", "\\#######\n\\#@.+.>#\n\\#######"})
    expect_outlines({{picture, "#######/#@.+.>#/#######/"}});
  expect_outlines({{"#@…“’>#", "#@...\"'>#/"},
                   {"--+--\n|.@.+\n-----", "##+##/#.@.+/#####/"},
                   {"#@.|.>#", "#@.|.>#/"},
                   {"|: door\n== level ==\n---\n|@·", "(|=door)[level ]###/|@./"},
                   {"== level ==\n█@·\n== item: i ==\nglyph: ·", "[level ]#@·/[item i]{glyph=·}"}});
}

TEST(Document, NamesEachMistakeOnce) {
  expect_one_mistake(
      {{"Titel: x\n@", R"(line 1, column 1: unknown key "Titel": did you mean "title"?)"},
       {"intro: a\nligth: dark", R"(line 2, column 1: unknown key "ligth": did you mean "light"?)"},
       {"itnro: One\nand two.\n@", "line 1, column 1: unknown key"},
       {"title: a\ntitle: b\n@", "line 2, column 1: the title is already given, on line 1"},
       {"x: orc\nx: bat\n@", "line 2, column 1: \"x\" is already in the legend, on line 1"},
       {"== level ==\ntitle: a",
        "line 2, column 1: \"title\" is not a key of a level: it goes above the first section"},
       {"== monstr: m ==\nfoo: 1\nbar", "line 1, column 4: unknown section \"monstr\": did you"},
       {"== The Gate ==\n@>", "line 1, column 4: unknown section \"The Gate\": try level"},
       {"== item ==\nlike: key", "line 1, column 1: an item needs a name"},
       {"title: a\n\nmonster: m\nlike: orc", "line 3, column 1: a section starts with a line such"},
       {"== item: i ==\nx: orc", "line 2, column 1: a legend goes above"},
       {"== item: i ==\n####\n#@>#", "line 2, column 1: an item cannot have a picture"},
       {"light dark\n@>", "line 1, column 1: a colon is missing after \"light\""},
       {"title: The long\nway down\n@>", "line 2, column 1: these words are not part"},
       {std::string("#@\0>", 4), "line 1, column 3: this is not plain text"},
       {"{\\rtf1\\ansi\n#@>#\\par}", "line 1, column 1: this is not plain text but rich text"}});
  EXPECT_EQ(split(as_pasted("foo: 1\nbar: 2\n== x y ==\n== item: i ==\nbaz: 3"), '\n').size(), 4U);
}

TEST(Document, RefusesWhatIsPastItsLimits) {
  expect_one_mistake(
      {{"@" + times(256, "."), "line 1, column 257: the picture is more than 256 cells wide"},
       {"@" + times(256, "\n."), "line 257, column 1: the picture is more than 256 cells tall"},
       {"@" + std::string(kLongestFile, ' '), "line 1, column 1: a level file may be at most 1 MB"},
       {times(40, "== level ==\n" + times(256, ".") + times(255, "\n.") + "\n"),
        "line 7712, column 1: the pictures have more than 2000000 cells"}});
}

TEST(Document, RefusesAPictureThatWasMeantOtherwiseUnlessItWasStored) {
  const Examples doubtful = {
      {"MY CAVE\n\n####\n#@>#\n####", "line 1, column 1: these words are not part of the picture"},
      {"# CAVE\n####\n#@>#\n####", "line 1, column 1: these words are not part of the picture"},
      {"####\n#@>#\n####\nTHE END", "line 4, column 1: these words are not part of the picture"},
      {"####\n#@D#\n####\nD: door", "line 4, column 1: this would be read as a row"},
      {"#######\n#@  $ #\n#    >#\n#######", "line 2, column 2: the hero is walled in"},
      {"XXXXX\nX@.>X\nXXXXX", "line 1, column 1: the walls are drawn with \"X\""},
      {"*****\n*@.>*\n*****", "line 1, column 1: the walls are drawn with \"*\""},
      {"# # # #\n# @ > #\n# # # #", "line 1, column 1: the cells have spaces or tabs"},
      {"#,#,#,#\n#,@,>,#\n#,#,#,#", "line 1, column 1: the cells have \",\" between"},
      {"1 ####\n2 #@>#\n3 ####", "line 1, column 1: the rows are numbered"},
      {"#@.&gt;#", "line 1, column 4: \"&gt;\" is HTML"},
      {"####\\n#@>#\\n####", "line 1, column 5: \\n does not start a new row"},
      {"####\n#@>#  the way out\n####", "line 2, column 7: these words are beside"},
      {"----\n|@.+###\n----", "line 2, column 5: # is a wall here"}};
  expect_one_mistake(doubtful);
  for (const auto& [text, mistake] : doubtful) {
    Mistakes mistakes;
    EXPECT_TRUE(parse_document(text, Reading::AsStored, mistakes).header.picture) << text;
    EXPECT_TRUE(mistakes.empty()) << text;
    const Section fresh = parse_document(text, Reading::Fresh, mistakes).header;
    EXPECT_TRUE(fresh.picture_refused && !fresh.picture) << text;
  }
}

TEST(Document, TakesAnOddPictureAtItsWord) {
  for (const std::string picture :
       {"KEBS\n@..>", "#####\n#@. >\n#####", "###  ###\n#@#  #>#\n###  ###", "~~~\n~@~\n~~~",
        "  ~~~  \n#.@..>#\n  ~~~  ", "~~~~~\n#####\n#@.>#\n#####\n~~~~~", "```\n`@`\n```",
        ">..@\n>...", "`@.>`", "BBBB\nB@>B\nBBBB", "#####\n#@.>#\n#EAT#", "#@..#\n#: .#"}) {
    std::string outline = picture + "/";
    std::ranges::replace(outline, '\n', '/');
    expect_outlines({{picture, outline}});
  }
}

}  // namespace
}  // namespace rl::level_file
