#include "content/level_file/sections/lone_level.hpp"

#include <algorithm>

#include "content/level_file/sections/goals.hpp"

namespace rl::level_file {
namespace {

bool has_only_first_keys(const Document& document) {
  return document.sections.empty() &&
         std::ranges::all_of(document.header.entries, is_first_key, &Entry::key);
}

// The hero must reach all of the gold, or any one exit.
bool is_within_reach(Goal goal, const Blueprint& blueprint, const Ruleset& rules) {
  Rng rng;
  const Level level = drawn_level(blueprint, {}, rules.content, rng);
  // Phasing goes anywhere, and so may a trap that teleports.
  if (goal == Goal::Monsters || !level.traps.empty()) return true;
  const Distances steps = walking_distances(level, level.start);
  if (goal == Goal::Gold) {
    return std::none_of(level.items.begin(), level.items.end(), [&](const FloorItem& lying) {
      return lying.item.kind->category == Category::Gold && steps[lying.pos] == kUnreached;
    });
  }
  for (const Pos cell : level.terrain.bounds()) {
    if (level.terrain[cell] == Terrain::StairsDown && steps[cell] != kUnreached) return true;
  }
  return false;
}

}  // namespace

std::optional<Goal> goal_as_lone_level(Scribe& scribe, const Document& document) {
  const Adventure& adventure = scribe.adventure;
  const Section& header = document.header;
  if (!scribe.mistakes.empty() || !header.picture || !has_only_first_keys(document))
    return std::nullopt;
  const Blueprint& blueprint = adventure.levels.front();
  const auto needs_story = [](const auto& entry) { return entry.second.needs_story; };
  if (std::ranges::any_of(blueprint.tiles, needs_story)) return std::nullopt;

  const Ruleset& mode = *adventure.mode;
  const Entry* given = header.find("goal");
  const Goal usual = is_drawn(Goal::Exit, blueprint) ? Goal::Exit : mode.goal;
  const std::optional<Goal> goal =
      given != nullptr ? enum_with_id<Goal>(lowered(phrase_of(unquoted(value_of(*given))).text))
                       : usual;
  if (!goal) return std::nullopt;
  if (!is_drawn(*goal, blueprint)) return Goal::None;
  if (!mode.info.features.phasing && !is_within_reach(*goal, blueprint, adventure.rules)) {
    scribe.mistakes.add(
        given != nullptr ? given->value_place : header.picture->place,
        fmt::format("the hero cannot walk to {}, and {} has no phasing",
                    goal == Goal::Exit ? "the exit" : "all the gold", mode.info.title));
  }
  return goal;
}

}  // namespace rl::level_file
