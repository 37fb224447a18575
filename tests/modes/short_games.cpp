#include "modes/short_games.hpp"

#include "engine/state/ruleset.hpp"

namespace rl {
namespace {

Game start_on(const Ruleset& mode, Level level, std::uint64_t seed) {
  level.lamplit.fill(true);
  const Goal goal = mode.goal == Goal::None ? Goal::Exit : mode.goal;
  Scenario scenario;
  scenario.title = "Scene";
  scenario.goal = goal;
  scenario.level = std::move(level);
  Game game = new_game(mode, std::move(scenario), seed);
  take_events(game);
  return game;
}

template <class Kind>
const Kind& any_of(std::span<const Kind> kinds, Rng& rng) {
  return kinds[rng.below(static_cast<int>(kinds.size()))];
}

}  // namespace

Game scene(const Ruleset& mode, const Rows& rows, std::uint64_t seed) {
  Rng rng{seed};
  Level level = solid_level({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  for (const Pos cell : inside_of(level)) {
    const char symbol = rows[cell.y][cell.x];
    if (symbol != '#') level.terrain[cell] = symbol == '+' ? Terrain::Door : Terrain::Floor;
    if (symbol == '@') level.start = cell;
    if (symbol == '$') level.items.push_back({{find_item_kind(mode, "gold"), 10}, cell});
    for (const ItemKind& kind : mode.own_items) {
      if (kind.glyph && kind.glyph->symbol == symbol) level.items.push_back({{&kind}, cell});
    }
    for (const MonsterKind& kind : mode.own_monsters) {
      if (kind.glyph.symbol == symbol)
        level.monsters.emplace_back(make_monster(kind, cell, rng)).mood = Mood::Resting;
    }
  }
  return start_on(mode, std::move(level), seed);
}

Game jumble(const Ruleset& mode, std::uint64_t seed) {
  Rng rng{seed};
  Level level = solid_level({14, 10});
  level.terrain.fill(inside_of(level), Terrain::Floor);
  level.start = level.exit = {1, 1};
  for (const Pos cell : inside_of(level)) {
    if (distance(cell, level.start) < 2) continue;
    if (rng.percent(20)) {
      level.terrain[cell] = static_cast<Terrain>(rng.between(1, std::ssize(kTerrains) - 1));
    } else if (rng.percent(25)) {
      level.items.push_back({make_item(any_of(mode.content.items, rng), rng), cell});
    } else if (rng.percent(10)) {
      level.traps.push_back({&any_of(mode.content.traps, rng), cell});
    } else if (rng.percent(8)) {
      level.monsters.push_back(make_monster(any_of(mode.content.monsters, rng), cell, rng));
    }
  }
  level.items.push_back({{find_item_kind(mode, "gold"), 10}, {2, 2}});
  return start_on(mode, std::move(level), seed);
}

}  // namespace rl
