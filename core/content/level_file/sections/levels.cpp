#include "content/level_file/sections/levels.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/level_file/sections/goals.hpp"
#include "content/level_file/sections/pictures.hpp"
#include "content/level_file/sections/rules.hpp"
#include "engine/items/pack.hpp"

namespace rl::level_file {
namespace {

constexpr std::size_t kPackSlots = kLastSlot - kFirstSlot + 1;

// What a level takes from the header, unless it says otherwise.
struct Setting {
  Features features;
  bool hunger = false;
  bool lit = true;
  std::optional<Hue> stone;
  std::string_view task;
  std::optional<GoalDraft> goal;
  Place goal_place;
};

Setting read_setting(Scribe& scribe, const Section& section, Setting setting) {
  const ModeInfo& mode = scribe.adventure.mode->info;
  for (const Entry& entry : section.entries) {
    const Span value = value_of(entry);
    if (entry.key == "phasing") setting.features.phasing = scribe.yes_or_no(value);
    if (entry.key == "phasing" && setting.features.phasing && !mode.features.phasing)
      scribe.complain(value, fmt::format("{} has no phasing", mode.title));
    if (entry.key == "hunger") setting.hunger = scribe.yes_or_no(value);
    if (entry.key == "death")
      setting.features.restarts = scribe.choice(value, "word for death", kDeathNames) == 1;
    if (entry.key == "light") setting.lit = scribe.choice(value, "light", kLightNames) == 0;
    if (entry.key == "colour") setting.stone = scribe.one_of<Hue>(value, "colour");
  }
  if (const Entry* goal = section.find("goal")) {
    setting.goal = read_goal(scribe, value_of(*goal));
    setting.goal_place = goal->value_place;
    setting.task = {};
  }
  if (const Entry* task = section.find("task"))
    setting.task = scribe.line(value_of(*task), kLongestLabel);
  return setting;
}

void read_outfit(Scribe& scribe, const Section& section, Chapter& chapter) {
  if (const Entry* pack = section.find("pack"))
    chapter.pack = scribe.lots(value_of(*pack), kPackSlots);
  if (const Entry* hp = section.find("hp"))
    chapter.hp = scribe.number(value_of(*hp), 1, kGreatestNumber);
}

void read_generation(Scribe& scribe, const Section& section, Blueprint& blueprint) {
  const Entry* generate = section.find("generate");
  const Entry* depth = section.find("depth");
  const bool has_picture = section.picture || section.picture_refused;
  if (generate == nullptr) {
    if (depth != nullptr)
      scribe.mistakes.add(depth->place, "only a level with `generate` has a depth");
    if (!has_picture)
      scribe.mistakes.add(
          section.place,
          "this level has no picture: draw one, such as #@..>#, or add `generate: any`");
    return;
  }
  if (has_picture)
    scribe.mistakes.add(generate->place, "a level is drawn or generated, but not both");

  const std::size_t chosen = scribe.choice(value_of(*generate), "kind of level", generated_names());
  const std::span<const LevelKind> kinds =
      chosen == 0 ? level_kinds() : level_kinds().subspan(chosen - 1, 1);
  blueprint.generated.assign(kinds.begin(), kinds.end());
  blueprint.danger = depth != nullptr ? scribe.number(value_of(*depth), 1, kDungeonDepth - 1)
                                      : kinds.front().first_depth;
  if (chosen != 0)
    blueprint.generated[0].first_depth = blueprint.generated[0].last_depth = blueprint.danger;
}

template <class Visit>
void for_each_deed(const std::vector<Rule>& rules, Visit visit) {
  for (const Rule& rule : rules) {
    std::ranges::for_each(rule.deeds, visit);
    std::ranges::for_each(rule.otherwise, visit);
  }
}

// Those that are not any one level's.
template <class Visit>
void for_each_shared_deed(const Story& story, Visit visit) {
  for_each_deed(story.rules, visit);
  for (const Talk& talk : story.talks) {
    std::ranges::for_each(talk.deeds, visit);
    for (const Choice& choice : talk.choices) std::ranges::for_each(choice.deeds, visit);
  }
}

// Every level from the first that can be gone back to, since each leads to the next.
void mark_revisited(Story& story) {
  int first = INT32_MAX;
  int from = INT32_MAX;
  const auto note_return = [&](const Deed& deed) {
    const auto* go = std::get_if<deed::GoTo>(&deed);
    if (go != nullptr && go->depth <= from) first = std::min(first, go->depth);
  };
  for_each_shared_deed(story, note_return);
  for (from = 1; from <= std::ssize(story.chapters); ++from)
    for_each_deed(story.chapters[from - 1].rules, note_return);
  for (int depth = first; depth <= std::ssize(story.chapters); ++depth)
    story.chapters[depth - 1].revisited = true;
}

// What a picture lacks, a deed may bring.
void note_what_is_made(const Deed& deed, EnumSet<Goal>& made) {
  const auto* change = std::get_if<deed::Transform>(&deed);
  if (change != nullptr && change->into == Terrain::StairsDown) made.insert(Goal::Exit);
  if (const auto* spawn = std::get_if<deed::Spawn>(&deed))
    made.insert(spawn->monster != nullptr ? Goal::Monsters : Goal::Gold);
}

bool asks_for(const Objective& objective, Goal goal) {
  if (goal == Goal::Exit) return objective.exit;
  const Test::Kind kind = goal == Goal::Gold ? Test::Kind::NoGoldLeft : Test::Kind::NoMonstersLeft;
  return std::ranges::count(objective.tests, kind, &Test::kind) > 0;
}

void set_goal(Scribe& scribe, int depth, const Setting& setting, EnumSet<Goal> made) {
  Chapter& chapter = scribe.adventure.story.chapters[depth - 1];
  const Blueprint& blueprint = scribe.adventure.levels[depth - 1];
  const GoalDraft goal =
      setting.goal ? *setting.goal : usual_goal(blueprint, scribe.adventure.mode->goal);
  chapter.objective = goal.objective;
  chapter.task = setting.task.empty() ? scribe.keep(task_of(goal)) : setting.task;
  if (!setting.goal) return;

  for_each_deed(chapter.rules, [&](const Deed& deed) { note_what_is_made(deed, made); });
  for (const Goal part : {Goal::Exit, Goal::Gold, Goal::Monsters}) {
    if (!asks_for(goal.objective, part) || is_drawn(part, blueprint) || made.contains(part))
      continue;
    const std::string whose = chapter.name.empty() ? "" : fmt::format(" of \"{}\"", chapter.name);
    scribe.mistakes.add(setting.goal_place,
                        fmt::format("the goal is \"{0}\", but the picture{2} has no {0}{1}",
                                    id_of(part), part == Goal::Exit ? " (>)" : "", whose));
  }
}

// All but its picture and its goal.
void read_level(Scribe& scribe, const Section& section, const Setting& setting) {
  Chapter& chapter = scribe.adventure.story.chapters.emplace_back();
  Blueprint& blueprint = scribe.adventure.levels.emplace_back();
  chapter.info = scribe.adventure.rules.info;
  chapter.info.features = setting.features;
  chapter.hunger = setting.hunger;
  blueprint.lit = setting.lit;
  blueprint.stone = setting.stone;
  if (section.sort == Sort::Header) return;  // What it has, every level has.

  chapter.name = scribe.keep(printable(section.name.text, kLongestName));
  if (const Entry* intro = section.find("intro")) chapter.intro = scribe.page(value_of(*intro));
  if (const Entry* ending = section.find("ending")) chapter.ending = scribe.page(value_of(*ending));
  read_outfit(scribe, section, chapter);
  read_generation(scribe, section, blueprint);
  chapter.generated = !blueprint.generated.empty();
  chapter.rules = read_rules(scribe, section);
}

}  // namespace

std::vector<std::string_view> generated_names() {
  std::vector<std::string_view> names = {"any"};
  for (const LevelKind& kind : level_kinds()) {
    if (kind.first_depth < kDungeonDepth)
      names.push_back(kind.name.substr(kind.name.find(' ') + 1));
  }
  return names;
}

void name_levels(Scribe& scribe, const std::vector<const Section*>& levels) {
  int depth = 0;
  for (const Section* level : levels) {
    const Phrase& name = level->name;
    ++depth;
    if (!name.text.empty() &&
        !scribe.levels.try_emplace(gist_of(name.text), scribe.keep(name.text), depth).second)
      scribe.mistakes.add(name.place, "another level already has this name");
  }
  for (; depth > 0; --depth) scribe.levels.try_emplace(std::to_string(depth), "", depth);
}

void read_levels(Scribe& scribe, const Document& document, std::map<Symbol, Tile> usual) {
  Story& story = scribe.adventure.story;
  const Section& header = document.header;
  const Setting common = read_setting(scribe, header, {scribe.adventure.rules.info.features});
  Legend shared = read_legend(scribe, header);
  story.rules = read_rules(scribe, header);

  const std::vector<const Section*> levels = levels_in(document);
  std::vector<Setting> settings;
  std::vector<Legend> legends;
  for (const Section* level : levels) {
    scribe.depth = static_cast<int>(settings.size()) + 1;
    settings.push_back(level == &header ? common : read_setting(scribe, *level, common));
    legends.push_back(level == &header ? Legend() : read_legend(scribe, *level));
    read_level(scribe, *level, settings.back());
  }
  scribe.depth.reset();

  Chapter outset;
  read_outfit(scribe, header, outset);
  if (levels.empty()) return;
  Chapter& first = story.chapters.front();
  if (!first.pack) first.pack = outset.pack;
  if (!first.hp) first.hp = outset.hp;
  mark_revisited(story);

  EnumSet<Goal> made;
  for_each_shared_deed(story, [&](const Deed& deed) { note_what_is_made(deed, made); });
  Draughtsman draughtsman(scribe, document, std::move(usual), std::move(shared));
  for (int depth = 1; depth <= std::ssize(levels); ++depth) {
    const std::optional<Picture>& picture = levels[depth - 1]->picture;
    if (picture) draughtsman.draw(depth, *picture, legends[depth - 1]);
    if (picture || story.chapters[depth - 1].generated)
      set_goal(scribe, depth, settings[depth - 1], made);
  }
  draughtsman.check_mentions(levels);
}

}  // namespace rl::level_file
