#include "content/level_file/rehearsal.hpp"

#include <algorithm>
#include <utility>

#include "engine/step.hpp"

namespace rl::level_file {
namespace {

Level entered_at(Level level, const Blueprint& blueprint, std::optional<Pos> drawn_at) {
  if (!drawn_at) return level;
  const Pos cell = *drawn_at + blueprint.corner;
  if (inside_of(level).contains(cell) && is_ground(level.terrain[cell]) &&
      monster_at(level, cell) == nullptr)
    level.start = cell;
  return level;
}

}  // namespace

Game game_from(const std::shared_ptr<const Adventure>& adventure, std::uint64_t seed, int depth,
               std::optional<Pos> drawn_at) {
  depth = std::clamp(depth, 1, static_cast<int>(adventure->levels.size()));
  if (adventure->lone_goal) {
    Rng rng = Rng::stream(seed, "drawing");
    Level level = entered_at(lone_level(*adventure, rng), adventure->levels.front(), drawn_at);
    return rl::new_game(
        *adventure->mode,
        {std::string(adventure->story.title), *adventure->lone_goal, std::move(level)}, seed);
  }

  auto rules = std::make_shared<Ruleset>(adventure->rules);
  rules->build_level = [=](const Ruleset& own, std::uint64_t of_game, int at) {
    return entered_at(adventure->rules.build_level(own, of_game, at), adventure->levels[at - 1],
                      at == depth ? drawn_at : std::nullopt);
  };
  Game game = new_adventure(rules, seed);
  for (int next = 2; next <= depth; ++next) {
    const Chapter& chapter = adventure->story.chapters[next - 1];
    if (next == depth || chapter.pack || chapter.hp)
      game = join_adventure(rules, seed, false, next, kNoSymbol, *game.checkpoint, game.terms);
  }
  return game;
}

}  // namespace rl::level_file
