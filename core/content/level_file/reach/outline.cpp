#include "content/level_file/reach/outline.hpp"

#include <algorithm>

#include "content/level_file/sections/talks.hpp"

namespace rl::level_file::reach {
namespace {

LevelOutline outline_of_level(const Outline& outline, const Section& section, int depth) {
  LevelOutline level{.depth = depth,
                     .chapter = &outline.adventure.story.chapters[depth - 1],
                     .blueprint = &outline.adventure.levels[depth - 1],
                     .section = &section,
                     .goal = section.find("goal"),
                     .stage = depth};
  if (level.goal == nullptr) level.goal = outline.document.header.find("goal");
  if (depth > 1 && outline.level(depth - 1).chapter->revisited)
    level.stage = outline.level(depth - 1).stage;
  if (level.chapter->generated) return level;
  const Grid<Symbol>& symbols = level.blueprint->symbols;
  for (const Pos cell : symbols.bounds().grown(-1)) level.cells[symbols[cell]].push_back(cell);
  return level;
}

// The story has the talks' own sections first and then the people's, less any who say nothing.
void pair_talks_with_sections(Outline& outline) {
  auto talk = outline.adventure.story.talks.begin();
  for (const Sort sort : {Sort::Talk, Sort::Person}) {
    for (const Section& section : outline.document.sections) {
      if (section.sort != sort || !holds_talk(section)) continue;
      TalkOutline paired{&*talk, &section};
      for (const Entry& entry : section.entries) {
        if (entry.key == "choice") paired.choices.push_back(entry.place);
      }
      outline.talks.emplace(talk->name, paired);
      ++talk;
    }
  }
}

void gather_rules(Outline& outline, const Section& section, const std::vector<Rule>& rules,
                  int depth) {
  for (const Entry& entry : section.entries) outline.rule_places[entry.place.line] = entry.place;
  for (const Rule& rule : rules) {
    outline.scripts.push_back({&rule.deeds, depth, rule.repeats});
    outline.scripts.push_back({&rule.otherwise, depth});
  }
}

// A level's pack is sure to replace the hero's only if no deed leads past the level, or back to
// one before it.
void follow_packs(Outline& outline) {
  std::vector<int> farthest(outline.levels.size() + 1);  // That a deed leads to from each depth.
  outline.for_each<deed::GoTo>([&](const deed::GoTo& go, const Script& script) {
    farthest[script.depth] = std::max(farthest[script.depth], go.depth);
  });
  int skipped_to = farthest[0];
  int packed_at = 1;
  for (LevelOutline& level : outline.levels) {
    if (level.chapter->pack && level.stage == level.depth && skipped_to <= level.depth)
      packed_at = level.depth;
    level.packed_at = packed_at;
    skipped_to = std::max(skipped_to, farthest[level.depth]);
  }
}

}  // namespace

Place LevelOutline::place() const {
  return section->sort == Sort::Header && section->picture ? section->picture->place
                                                           : section->place;
}

Place LevelOutline::place_of(Pos cell) const {
  if (!section->picture) return place();
  return section->picture->strokes.value_or(cell - blueprint->corner, {.place = place()}).place;
}

Outline::Outline(const Adventure& read, const Document& parsed)
    : adventure(read), document(parsed) {
  gather_rules(*this, document.header, adventure.story.rules, 0);
  for (const Section* section : levels_in(document)) {
    levels.push_back(outline_of_level(*this, *section, deepest() + 1));
    gather_rules(*this, *section, levels.back().chapter->rules, deepest());
  }
  pair_talks_with_sections(*this);
  for (const Talk& talk : adventure.story.talks) {
    scripts.push_back({.deeds = &talk.deeds, .talk = talk.name});
    for (const Choice& choice : talk.choices)
      scripts.push_back({.deeds = &choice.deeds, .talk = talk.name});
  }
  for (const MonsterKind& kind : adventure.monsters) {
    if (kind.first_depth > 0 && kind.traits.contains(Trait::Bystander) && talks.contains(kind.id))
      rolled_speakers.push_back(&kind);
  }
  follow_packs(*this);
}

}  // namespace rl::level_file::reach
