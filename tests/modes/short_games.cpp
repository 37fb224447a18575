#include "modes/short_games.hpp"

#include <cstdlib>
#include <map>

#include "engine/mode.hpp"
#include "engine/view_of.hpp"

namespace rl {
namespace {

constexpr int kMostCommands = 20000;
constexpr int kStepsPerFloat = 14;

Game start_on(const Mode& mode, Level level, std::uint64_t seed) {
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

// The first of the four-way steps on the cheapest way to a wanted cell.
template <class Wanted>
std::optional<Dir> way_to(const PlayerView& view, Wanted wanted) {
  Grid<bool> reached(view.map.size());
  for (const MonsterView& monster : view.monsters)
    reached[monster.pos] = view.map[view.hero.pos] == Terrain::Wall;  // No fighting from rock.
  std::multimap<int, std::pair<Pos, std::optional<Dir>>> frontier{{0, {view.hero.pos, {}}}};
  while (!frontier.empty()) {
    const int cost = frontier.begin()->first;
    const auto [cell, first] = frontier.extract(frontier.begin()).mapped();
    if (first && wanted(cell)) return first;
    for (const Dir dir : kStraightDirs) {
      const Pos next = cell + dir;
      if (next == view.hero.pos || !view.map.bounds().grown(-1).contains(next) || reached[next])
        continue;
      reached[next] = true;
      const bool rock = view.map[next] == Terrain::Wall;
      if (rock && !view.mode->features.phasing) continue;
      frontier.insert({cost + (rock ? kStepsPerFloat : 1), {next, first.value_or(dir)}});
    }
  }
  return std::nullopt;
}

template <class Wanted>
std::optional<Dir> way_to_item(const PlayerView& view, Wanted wanted) {
  Grid<bool> marked(view.map.size());
  bool any = false;
  for (const FloorItemView& item : view.items) {
    if (wanted(item)) any = marked[item.pos] = true;
  }
  return any ? way_to(view, [&](Pos cell) { return marked[cell]; }) : std::nullopt;
}

std::optional<Dir> way_to_terrain(const PlayerView& view, Terrain terrain) {
  return way_to(view, [&](Pos cell) { return view.map[cell] == terrain; });
}

}  // namespace

Game scene(const Mode& mode, const Rows& rows, std::uint64_t seed) {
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

Game jumble(const Mode& mode, std::uint64_t seed) {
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

Command hoard_move(const PlayerView& view, Style style) {
  const HeroView& hero = view.hero;
  const bool careful = style == Style::Careful;
  if (view.question) return Answer{careful};
  if (view.map[hero.pos] == Terrain::Wall) {
    const auto is_open = [&](Pos cell) {
      return view.map[cell] == Terrain::Floor || view.map[cell] == Terrain::Corridor;
    };
    if (hero.hp < hero.max_hp / 2) return Phase{*way_to(view, is_open)};
  } else if (!view.monsters.empty() && !cuts_corner(view.map, hero.pos, view.monsters[0].pos)) {
    return careful ? Command{Wait{}} : Move{*dir_toward(hero.pos, view.monsters[0].pos)};
  } else if (careful && hero.hp < hero.max_hp * 9 / 10) {
    return Wait{};
  }
  std::optional<Dir> dir = way_to_item(view, [](const FloorItemView&) { return true; });
  if (!dir) dir = way_to_terrain(view, Terrain::Unknown);
  return Phase{dir.value_or(Dir::North)};
}

Command maze_move(const PlayerView& view, Style style) {
  const HeroView& hero = view.hero;
  const bool careful = style == Style::Careful;
  for (const MonsterView& enemy : view.monsters) {
    const int paces = std::abs(enemy.pos.x - hero.pos.x) + std::abs(enemy.pos.y - hero.pos.y);
    if (paces == 1) return Move{*dir_toward(hero.pos, enemy.pos)};
    if (careful && paces == 2 && enemy.mood == Mood::Angered) return Wait{};
  }
  const bool wants_salve = careful && hero.hp + hero.max_hp / 4 <= hero.max_hp;
  std::optional<Dir> dir = way_to_item(
      view, [&](const FloorItemView& item) { return item.glyph.symbol != '!' || wants_salve; });
  if (!dir && view.map[hero.pos] == Terrain::StairsDown) return Descend{};
  if (!dir) dir = way_to_terrain(view, Terrain::StairsDown);
  if (!dir && !view.monsters.empty())
    dir = way_to(view, [&](Pos cell) { return cell == view.monsters[0].pos; });
  if (!dir) dir = way_to_terrain(view, Terrain::Unknown);
  // All is explored, and an enemy has been left behind somewhere.
  Rng whim{static_cast<std::uint64_t>(view.turn / 100)};
  const Pos corner{1 + 2 * whim.below(view.map.width() / 2), 1};
  if (!dir)
    dir = way_to(view, [&](Pos cell) { return cell.x == corner.x && !view.sight[cell].in_sight; });
  return dir ? Command{Move{*dir}} : Wait{};
}

Game played(Game game, Player player, Style style, int last_depth) {
  for (int i = 0; i < kMostCommands && game.status == Status::Playing && game.depth < last_depth;
       ++i)
    step(game, player(view_of(game), style));
  return game;
}

}  // namespace rl
