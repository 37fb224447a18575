// The list of names, the reader and the pages for authors must all agree.
#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <tuple>

#include "app/authoring.hpp"
#include "app/name_list.hpp"
#include "app/session.hpp"
#include "base/text.hpp"
#include "content/level_file/names.hpp"
#include "content/level_file/vocabulary.hpp"
#include "content/level_file/words.hpp"
#include "modes/classics.hpp"
#include "modes/rulesets.hpp"
#include "protocol/view.hpp"
#include "support/fixtures.hpp"

namespace rl {
namespace {

using level_file::Name;
using level_file::NameGroup;
using Texts = std::vector<std::string>;

std::string manual_page(std::string_view path) {
  return contents_of(std::filesystem::path(RUSHLIGHT_SOURCE_DIR) / path);
}

std::string reference_pages() { return manual_page("docs/adventure-reference.md"); }

std::vector<NameGroup> listed_groups() {
  std::vector<const Ruleset*> modes;
  for (const ModeInfo* mode : available_modes())
    modes.push_back(*built_in_rulesets().named(mode->id));
  return level_file::names_for(modes);
}

std::set<std::string> listed_words() {
  std::set<std::string> words;
  for (const NameGroup& group : listed_groups()) {
    for (const Name& name : group.names) words.insert(name.word);
  }
  return words;
}

// What lies between each `start` and the next `end`.
Texts passages_in(std::string_view text, std::string_view start, std::string_view end) {
  Texts found;
  for (std::size_t at = 0; (at = text.find(start, at)) != std::string_view::npos;) {
    at += start.size();
    const std::size_t stop = std::min(text.find(end, at), text.size());
    found.emplace_back(text.substr(at, stop - at));
    at = stop + end.size();
  }
  return found;
}

// The words in backticks. A table escapes its bars, and a backtick is itself quoted in two.
std::set<std::string> code_words_in(std::string_view text) {
  std::set<std::string> words;
  for (const std::string_view row : split(text, '\n')) {
    std::string line(row);
    std::erase(line, '\\');
    if (const std::size_t at = line.find("`` ` ``"); at != std::string::npos) {
      words.insert("`");
      line.erase(at, 7);
    }
    for (const std::string& word : passages_in(line, "`", "`")) words.insert(word);
  }
  return words;
}

std::string problems_with(std::string_view file) {
  const Result<std::vector<Problem>> problems = problems_in(file, std::nullopt);
  std::string all;
  for (const Problem& problem : *problems)
    all += fmt::format("line {}: {}\n", problem.line, problem.cause);
  return all;
}

// "give ITEMS" as an author might write it.
std::string filled_in(std::string word) {
  static const std::map<std::string_view, std::string_view> kSamples = {
      {"N", "2"},      {"DICE", "1d4"},        {"X", "x"},        {"Y", "x"},
      {"Z", "x"},      {"ITEM", "mace"},       {"ITEMS", "mace"}, {"MONSTER", "orc"},
      {"NAME", "orc"}, {"FLAG", "lamp"},       {"TEXT", "Hello"}, {"TERRAIN", "water"},
      {"LEVEL", "1"},  {"CONDITION", "blind"}, {"CLOUD", "fire"}, {"ENDING", "home"}};
  std::erase_if(word, [](char letter) { return letter == '[' || letter == ']'; });
  std::string phrase;
  for (const std::string_view part : split(word, ' ')) {
    const auto sample = kSamples.find(part);
    phrase += sample != kSamples.end() ? sample->second : part.substr(0, part.find('|'));
    phrase += ' ';
  }
  return phrase;
}

// The key with a value, and with any line that it cannot do without.
std::string lines_with_key(const std::string& key) {
  static const std::map<std::string, std::string> kLines = {
      {"mode", "mode: maze"},
      {"pack", "pack: mace"},
      {"phasing", "phasing: no"},
      {"hunger", "hunger: no"},
      {"death", "death: restarts"},
      {"light", "light: dark"},
      {"graphics", "graphics: tiles"},
      {"goal", "goal: exit"},
      {"colour", "colour: red"},
      {"generate", "== level ==\ngenerate: any"},
      {"depth", "== level ==\ngenerate: any\ndepth: 2"},
      {"whenever", "whenever: arrive\nthen: heal 1"},
      {"when", "when: arrive\nthen: heal 1"},
      {"if", "if: lamp\nthen: heal 1"},
      {"then", "then: heal 1"},
      {"else", "if: lamp\nelse: heal 1"},
      {"like", "like: model"},
      {"tile", "tile: model"},
      {"carries", "carries: mace"},
      {"side", "side: ally"},
      {"duty", "duty: patrol"},
      {"tactic", "tactic: cower"},
      {"traits", "traits: fireproof"},
      {"on hit", "on hit: rust"},
      {"on sight", "on sight: rust"},
      {"shot", "shot: rust"},
      {"shot chance", "shot: rust\nshot chance: 5"},
      {"reach", "reach: bolt"},
      {"category", "category: tool"},
      {"frequency", "like: mace\nfrequency: 5"},
      {"damage", "like: mace\ndamage: 5"},
      {"launcher", "launcher: short bow"},
      {"armour", "like: model\narmour: 5"},
      {"rustless", "rustless: yes"},
      {"charges", "category: wand\ncharges: 5"},
      {"effects", "like: model\neffects: rust"},
      {"spills", "category: potion\nspills: fire"},
      {"wind up", "wind up: arc"},
      {"used up", "category: tool\nused up: yes"},
      {"lays", "category: tool\nlays: oil"},
      {"looses", "category: tool\nlooses: orc"},
      {"bait", "bait: yes"},
      {"prize", "prize: yes"},
      {"bonus", "bonus: yes"},
      {"plain", "plain: yes"},
      {"cursed", "cursed: yes"},
      {"result", "result: lose"}};
  const auto lines = kLines.find(key);
  return lines != kLines.end() ? lines->second : key + ": 5";
}

std::string file_with_key(const std::string& sort, const std::string& key) {
  std::string lines = lines_with_key(key);
  if (const std::size_t at = lines.find("model"); at != std::string::npos) {
    const std::string_view other = sort == "trap" ? "bear trap" : "orc";
    lines.replace(at, 5, sort == "item" ? "ring mail" : other);
  }
  const std::string level = "== level ==\nwhen: arrive\nthen: set lamp\n#@.>#\n";
  if (sort == "header" || sort == "level") {
    lines = "when: arrive\n" + lines + (key == "if" || key == "else" ? "" : "\nthen: heal 1");
    if (key.starts_with("when") || key == "generate" || key == "depth") lines = lines_with_key(key);
    return sort == "header" ? lines + "\n" + level : level + "== level ==\n#@.>#\n" + lines;
  }
  return fmt::format("{}== {}: own ==\n{}{}", level, sort, sort == "talk" ? "says: Hi\n" : "",
                     lines);
}

// The lines that use the word. They go on from a level's keys, and `x` is in its picture.
std::string lines_using(const std::string& heading, const std::string& word) {
  static const std::map<std::string, std::string> kUses = {
      {"Sections", "== {}: own ==\n"},
      {"Terrain", "y: {}"},
      {"Monsters", "y: {}"},
      {"Items", "y: {}"},
      {"Traps", "y: {}"},
      {"Goals", "goal: {}"},
      {"Events", "when: {}\nthen: heal 1"},
      {"Tests", "when: arrive\nif: {}\nthen: heal 1"},
      {"Deeds", "when: arrive\nthen: {}"},
      {"Effects", "== trap: own ==\neffects: {}"},
      {"Conditions", "when: arrive\nthen: cure {}"},
      {"Clouds", "when: arrive\nthen: release {}"},
      {"Traits", "== monster: own ==\ntraits: {}"},
      {"Tactics", "== monster: own ==\ntactic: {}"},
      {"Duties", "y: orc, {0}\n== monster: own ==\nduty: {0}"},
      {"States", "y: orc, {}"},
      {"Sides", "y: orc, {0}\n== monster: own ==\nside: {0}"},
      {"Reaches", "== monster: own ==\nreach: {}"},
      {"Wind-ups", "== monster: own ==\nwind up: {}"},
      {"Categories", "== item: own ==\ncategory: {}"},
      {"Colours", "colour: {}"},
      {"Generated levels", "== level ==\ngenerate: {}"},
      {"Legend words", "y: door, bear trap, orc, mace, {}"}};
  std::string lines = fmt::format(fmt::runtime(kUses.at(heading)), filled_in(word));
  if (word == "level") lines += "generate: any";
  if (heading == "Sections" && word == "talk") lines += "says: Hi";
  if (word.starts_with("locked by")) lines = "y: door, " + filled_in(word);
  return (word == "unlock X" ? "x: locked door\n" : "") + lines;
}

std::string file_using(const std::string& heading, const std::string& word) {
  const std::string last_word = heading.substr(heading.rfind(' ') + 1);
  if (heading.starts_with("Keys of")) return file_with_key(last_word, word);
  if (heading.starts_with("Only in")) return fmt::format("mode: {}\ny: {}\n#@>y#", last_word, word);
  if (heading == "Modes") return fmt::format("mode: {}\n#@>#", word);
  if (heading == "Symbols") return fmt::format("#{}.>{}#", word, word == "@" ? "" : ".@");
  // With no legend, `x` is whatever a rule takes it for.
  return "when: enter x\nthen: set lamp\n== talk: orc ==\nsays: Hi\n== ending: home ==\n"
         "== level ==\n#@>$Ox#\n" +
         lines_using(heading, word);
}

TEST(NameList, HasOnlyWordsThatTheReaderTakes) {
  for (const NameGroup& group : listed_groups()) {
    for (const Name& name : group.names) {
      const std::string file = file_using(group.heading, name.word);
      const Result<Session> session = Session::start({.seed = "1", .level = file});
      EXPECT_TRUE(session) << file << '\n' << session.error().message;
    }
  }
}

TEST(NameList, LeavesOutNoWordOfALegend) {
  const std::set<std::string> words = listed_words();
  const level_file::Vocabulary vocabulary(descent_rules());
  const auto kind_named = [&](std::string_view name) {
    const level_file::Tile* tile = vocabulary.meaning_of(level_file::gist_of(name));
    return tile != nullptr ? std::tuple(tile->terrain, tile->monster, tile->item, tile->trap)
                           : std::tuple<std::optional<Terrain>, const MonsterKind*, const ItemKind*,
                                        const TrapKind*>();
  };
  std::set<decltype(kind_named(""))> kinds;
  for (const std::string& word : words) kinds.insert(kind_named(word));
  for (const std::string_view name : vocabulary.names()) {
    const bool is_quality = kind_named(name) == kind_named("lit");
    EXPECT_TRUE(is_quality ? words.contains(name == "hp" ? "N hp" : std::string(name))
                           : kinds.contains(kind_named(name)))
        << name;
  }
}

TEST(NameList, HasOneWordToALineIn80Columns) {
  const std::string list = name_list();
  for (const std::string_view line : split(list, '\n')) {
    EXPECT_LE(line.size(), 80U) << line;
    EXPECT_FALSE(line.ends_with(' ')) << line;
  }
  for (const std::string& word : listed_words())
    EXPECT_THAT(list, testing::HasSubstr("\n  " + word));
}

TEST(Reference, HasEveryName) {
  const std::set<std::string> documented = code_words_in(reference_pages());
  for (const std::string& word : listed_words()) EXPECT_TRUE(documented.contains(word)) << word;
}

TEST(Reference, ListsOnlyNames) {
  const std::set<std::string> words = listed_words();
  const Texts first_cells = passages_in(reference_pages(), "\n| `", " |");
  ASSERT_GT(first_cells.size(), 300U);
  for (const std::string& cell : first_cells) {
    for (const std::string& word : code_words_in("`" + cell))
      EXPECT_TRUE(words.contains(word)) << word;
  }
}

TEST(Reference, GivesTheFiguresOfEachMonster) {
  const std::string page = reference_pages();
  const std::vector<NameGroup> groups = listed_groups();
  const Texts rows = passages_in(page, "| Monster | Letter |", "\n\n");
  for (const auto& [word, meaning] :
       std::ranges::find(groups, "Monsters", &NameGroup::heading)->names) {
    const Texts row = passages_in(rows.at(0), "| `" + word + "` ", "\n");
    const std::vector<std::string_view> cells = split(row.at(0), '|');
    const auto cell = [&](std::size_t i) { return cells.at(i).substr(1, cells.at(i).size() - 2); };
    EXPECT_EQ(
        fmt::format("{}  level {}, armour {}, attacks {}", cell(1), cell(2), cell(3), cell(4)),
        meaning);
  }
}

TEST(Manual, HasOnlyExamplesThatPassTheCheck) {
  for (const std::string_view page :
       {"README.md", "docs/adventures.md", "docs/adventure-reference.md"}) {
    const Texts files = passages_in(manual_page(page), "```rushlight\n", "```\n");
    EXPECT_FALSE(files.empty()) << page;
    for (const std::string& file : files) EXPECT_EQ(problems_with(file), "") << file;
  }
}

// Each with its heading, and one newline at its end.
Texts sections_in(const std::string& file) {
  Texts sections(file.starts_with("==") ? 0 : 1);
  for (const std::string_view line : split(file, '\n')) {
    if (line.starts_with("==")) sections.emplace_back();
    if (!line.empty()) sections.back() += std::string(line) + '\n';
  }
  return sections;
}

// As the tutorial tells its reader to.
void replace_or_add(Texts& sections, const std::string& section) {
  const std::string heading = section.substr(0, section.find('\n'));
  const auto same = std::ranges::find_if(
      sections, [&](const std::string& other) { return other.starts_with(heading); });
  (same == sections.end() ? sections.emplace_back() : *same) = section;
}

Texts whole_files_of_tutorial() {
  return passages_in(manual_page("docs/adventures.md"), "```rushlight\n", "```\n");
}

std::string finished_mill() { return whole_files_of_tutorial().at(2); }

TEST(Manual, HasATutorialWhoseStepsEachPlayAndAddUpToItsFinishedFile) {
  Texts sections = sections_in(whole_files_of_tutorial().at(1));
  for (const std::string& step :
       passages_in(manual_page("docs/adventures.md"), "```rushlight part\n", "```\n")) {
    for (const std::string& section : sections_in(step)) replace_or_add(sections, section);
    std::string file;
    for (const std::string& section : sections) file += section;
    EXPECT_EQ(problems_with(file), "") << file;
  }
  const std::size_t ending = sections[0].find("ending:");  // The last step deletes this line.
  sections[0].erase(ending, sections[0].find('\n', ending) + 1 - ending);
  EXPECT_EQ(sections, sections_in(finished_mill()));
}

// Vi keys walk, and a capital answers. Gives the last line of headless play.
std::string after_keys(const std::string& file, std::string_view keys) {
  constexpr std::string_view kWalks = "kljhunby";
  Result<Session> session = Session::start({.seed = "1", .level = file});
  for (const char key : keys) {
    const std::size_t walk = kWalks.find(key);
    if (walk != std::string_view::npos) {
      session->play(Move{kAllDirs[walk]});
    } else {
      session->play(key == '.' ? Command{Wait{}} : Command{Choose{key}});
    }
  }
  return session->view_line();
}

TEST(Manual, HasATutorialWhoseAdventureEndsBothWays) {
  const std::string to_the_lane = "jllllllllljlllllllllkllllj";
  EXPECT_THAT(after_keys(finished_mill(), to_the_lane + "llluA"),
              testing::AllOf(testing::HasSubstr(R"("status":"won")"),
                             testing::HasSubstr("Bread for Life")));
  EXPECT_THAT(after_keys(finished_mill(), to_the_lane + "llllllll"),
              testing::AllOf(testing::HasSubstr(R"("status":"died")"),
                             testing::HasSubstr("A Thief After All")));
}

}  // namespace
}  // namespace rl
