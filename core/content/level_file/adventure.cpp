#include "content/level_file/adventure.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "base/text.hpp"
#include "content/level_file/sections/deeds.hpp"
#include "content/level_file/sections/kinds.hpp"
#include "content/level_file/sections/legend.hpp"
#include "content/level_file/sections/levels.hpp"
#include "content/level_file/sections/lone_level.hpp"
#include "content/level_file/sections/talks.hpp"
#include "engine/step.hpp"

namespace rl::level_file {
namespace {

constexpr std::string_view kAdventureHelp =
    "This is an adventure: a game that someone has made in a text file. Each level has a task, "
    "and doing it leads on.\n"
    "Walk into a monster to attack it, a person to talk, a lever to pull it and a crate to push "
    "it. Walk into a locked door with its key to open it.";

// Counted before any of it is read, so that too large a file is refused quickly.
bool is_within_limits(const Document& document, Mistakes& mistakes) {
  bool is_within = true;
  const auto count = [&](std::size_t& so_far, std::size_t most, Place place,
                         std::string_view what) {
    if (++so_far != most + 1) return;
    mistakes.add(place, fmt::format("an adventure may have only {} {}", most, what));
    is_within = false;
  };
  std::size_t levels = 0;
  std::size_t kinds = 0;
  std::size_t rules = 0;
  const auto count_rules = [&](const Section& section) {
    if (section.sort == Sort::Talk) count(rules, kMostRules, section.place, "rules and talks");
    for (const Entry& entry : section.entries) {
      if (entry.key.starts_with("when")) count(rules, kMostRules, entry.place, "rules and talks");
    }
  };
  for (const Section* level : levels_in(document))
    count(levels, kMostLevels, level->place, "levels");
  count_rules(document.header);
  for (const Section& section : document.sections) {
    if (is_kind(section))
      count(kinds, kMostKinds, section.place, "monsters, people, items and traps");
    count_rules(section);
  }
  return is_within;
}

template <class Kind>
void copy_table(std::span<const Kind> rows, std::size_t more, std::vector<Kind>& table) {
  table.reserve(rows.size() + more);
  table.assign(rows.begin(), rows.end());
}

void point_at_tables(Adventure& adventure) {
  Content& content = adventure.rules.content;
  content.monsters = adventure.monsters;
  content.items = adventure.items;
  content.traps = adventure.traps;
}

void start_from_mode(Adventure& adventure, const Ruleset& mode, const Document& document) {
  const auto sections = [&](Sorts sorts) -> std::size_t {
    return std::ranges::count_if(document.sections,
                                 [&](const Section& one) { return sorts.contains(one.sort); });
  };
  adventure.mode = &mode;
  copy_table(mode.content.monsters, sections(kCreatures), adventure.monsters);
  copy_table(mode.content.items, sections({Sort::Item}) + 1, adventure.items);
  copy_table(mode.content.traps, sections({Sort::Trap}), adventure.traps);
  adventure.items.push_back(kKey);

  Ruleset& rules = adventure.rules = mode;
  point_at_tables(adventure);
  rules.story = &adventure.story;
  rules.goal = Goal::None;
  rules.info.help = kAdventureHelp;
  rules.info.victory = rules.info.defeat = "The end";
  rules.info.leads_to = {};
  rules.build_level = [&adventure](const Ruleset& own, std::uint64_t seed, int depth) {
    const Blueprint& blueprint = adventure.levels[depth - 1];
    Rng rng = Rng::stream(seed, "drawing", depth - 1);
    if (!blueprint.generated.empty()) return generated_level(blueprint, own, rng.next());
    return drawn_level(blueprint, adventure.story.chapters[depth - 1].spots, own.content, rng);
  };
}

// The title is without its joiners, as games are hashed: see Spelling.
void read_title_pages(Scribe& scribe, const Section& header) {
  Story& story = scribe.adventure.story;
  const Entry* given = header.find("title");
  std::u32string title = given != nullptr ? given->value : U"";
  std::erase_if(title, is_joiner);
  story.title = scribe.keep(printable(phrase_of({title}).text, kLongestName));
  if (story.title.empty()) story.title = kUntitled;
  if (const Entry* intro = header.find("intro")) story.intro = scribe.page(value_of(*intro));
  if (const Entry* author = header.find("author")) {
    story.intro = scribe.keep(fmt::format("By {}{}{}", scribe.line(value_of(*author), kLongestName),
                                          story.intro.empty() ? "" : "\n", story.intro));
  }
  if (const Entry* ending = header.find("ending")) story.ending = scribe.page(value_of(*ending));
  constexpr std::array<std::string_view, 2> kGraphics = {"letters", "tiles"};
  if (const Entry* graphics = header.find("graphics"))
    story.tiles = scribe.choice(value_of(*graphics), "kind of graphics", kGraphics) == 1;
}

}  // namespace

std::vector<const Section*> levels_in(const Document& document) {
  std::vector<const Section*> levels;
  if (document.header.picture || document.header.picture_refused)
    levels.push_back(&document.header);
  for (const Section& section : document.sections) {
    if (section.sort == Sort::Level) levels.push_back(&section);
  }
  return levels;
}

std::optional<Phrase> mode_in(const Document& document) {
  const Entry* mode = document.header.find("mode");
  if (mode == nullptr) return std::nullopt;
  const Phrase name = phrase_of(unquoted(value_of(*mode)));
  return Phrase{lowered(name.text), name.place};
}

std::shared_ptr<const Adventure> read_despite_mistakes(const Document& document,
                                                       const Ruleset& mode, Mistakes& mistakes) {
  const std::vector<const Section*> levels = levels_in(document);
  if (levels.empty() && mistakes.empty())
    mistakes.add(document.end, "there is no picture: draw one, such as #@..>#");
  if (!is_within_limits(document, mistakes)) return nullptr;

  auto adventure = std::make_shared<Adventure>();
  start_from_mode(*adventure, mode, document);
  Scribe scribe(*adventure, mistakes);
  Legend usual = usual_legend(adventure->rules);

  // First all that has a name, so that sections can come in any order.
  read_kinds(scribe, document);
  point_at_tables(*adventure);
  name_levels(scribe, levels);
  name_talks_and_endings(scribe, document);
  gather_flags(scribe, document.header);
  for (const Section& section : document.sections) gather_flags(scribe, section);

  read_title_pages(scribe, document.header);
  read_talks(scribe, document);
  read_levels(scribe, document, std::move(usual));
  count_talks_heard(scribe);
  adventure->rules.deepest = static_cast<int>(levels.size());
  adventure->lone_goal = goal_as_lone_level(scribe, document);
  return adventure;
}

std::shared_ptr<const Adventure> read_adventure(const Document& document, const Ruleset& mode,
                                                Mistakes& mistakes) {
  std::shared_ptr<const Adventure> adventure = read_despite_mistakes(document, mode, mistakes);
  return mistakes.empty() ? adventure : nullptr;
}

Result<std::shared_ptr<const Adventure>> read_stored(std::string_view text, const Ruleset& mode) {
  Mistakes mistakes;
  const Document document = parse_document(text, Reading::AsStored, mistakes);
  std::shared_ptr<const Adventure> adventure = read_adventure(document, mode, mistakes);
  if (adventure == nullptr) return failure(mistakes.as_error());
  return adventure;
}

std::shared_ptr<const Ruleset> rules_of(const std::shared_ptr<const Adventure>& adventure) {
  return {adventure, &adventure->rules};
}

Level lone_level(const Adventure& adventure, Rng& rng) {
  const Ruleset& mode = *adventure.mode;
  Blueprint blueprint = adventure.levels.front();
  for (auto& [symbol, tile] : blueprint.tiles) {
    if (tile.monster != nullptr) tile.monster = find_monster_kind(mode, tile.monster->id);
    if (tile.item != nullptr) tile.item = find_item_kind(mode, tile.item->id);
    if (tile.trap != nullptr) tile.trap = row_with_id(mode.content.traps, tile.trap->id);
  }
  return drawn_level(blueprint, {}, mode.content, rng);
}

Game new_game(const std::shared_ptr<const Adventure>& adventure, std::uint64_t seed, bool wizard,
              HeistTerms terms) {
  if (!adventure->lone_goal)
    return new_adventure(rules_of(adventure), seed, wizard, std::move(terms));
  Rng rng = Rng::stream(seed, "drawing");
  Scenario scenario{std::string(adventure->story.title), *adventure->lone_goal,
                    lone_level(*adventure, rng)};
  return rl::new_game(*adventure->mode, std::move(scenario), seed, wizard, std::move(terms));
}

}  // namespace rl::level_file
