#include "modes/heist/watching.hpp"

#include <algorithm>

#include <cstdlib>
#include "base/sight.hpp"
#include "engine/perception/senses.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/first_flame.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/peoples.hpp"

namespace rl::heist {
namespace {

constexpr int kReachOfDarkLantern = 3;
constexpr std::size_t kUsualGaze = 64;  // In cells.

// Ahead is a quarter of the circle, with both of its edges.
bool is_in_arc(const Monster& watcher, Gaze::Arc arc, Pos cell) {
  const Pos ahead = offset_of(watcher.heading);
  const Pos gap = cell - watcher.pos;
  const int along = ahead.x * gap.x + ahead.y * gap.y;
  const int aside = std::abs(ahead.x * gap.y - ahead.y * gap.x);
  switch (arc) {
    case Gaze::Arc::Ahead: return aside <= along;
    case Gaze::Arc::Beam: return 4 * aside <= along;
    case Gaze::Arc::AheadAndBehind: return aside <= std::abs(along);
    case Gaze::Arc::AllRound: break;
  }
  return true;
}

Gaze gaze_for(const Game& game, const Monster& watcher) {
  const MonsterKind& kind = *watcher.kind;
  const bool glows = is_a(game, Calling::Lamplighter) && kind.dark_sight > 0;
  Gaze gaze{is_hunting(watcher) || has_flame(game) ? Gaze::Arc::AllRound : Gaze::Arc::Ahead,
            std::max(kind.sight, kind.dark_sight), kind.dark_sight + (glows ? 1 : 0)};
  if (knack_of(watcher).look != nullptr) knack_of(watcher).look(game, watcher, gaze);
  if (has(game.hero, Condition::Disguised) && !is_roused(watcher)) {
    gaze.of_lit = std::min(gaze.of_lit, 1);
    gaze.of_dark = std::min(gaze.of_dark, 1);
  }
  return gaze;
}

// A searcher looks at least beside it.
bool is_faced(const Monster& watcher, Gaze::Arc arc, bool is_searching, Pos cell) {
  return (is_searching && distance(watcher.pos, cell) == 1) || is_in_arc(watcher, arc, cell);
}

bool would_rush_show(const Game& game, const Monster& watcher, Pos cell) {
  if (game.hero.veiled) return false;
  return !has_boon(game, Boon::DarkLantern) || has_flame(game) ||
         within_circle(cell, watcher.pos, kReachOfDarkLantern);
}

template <class IsOpaque, class IsLit>
std::vector<Pos> gaze_of(const Game& game, const Monster& watcher, IsOpaque is_opaque,
                         IsLit is_lit) {
  std::vector<Pos> cells;
  if (!is_watch(watcher) || is_out_of_action(watcher)) return cells;
  const Gaze gaze = gaze_for(game, watcher);
  const bool is_searching = is_roused(watcher);
  const Rect inside = inside_of(game.level);
  const auto blocks = [&](Pos cell) { return !inside.contains(cell) || is_opaque(cell); };
  const int farthest = std::max(gaze.of_lit, gaze.of_dark);
  cells.reserve(kUsualGaze);
  cast_sight(watcher.pos, farthest, blocks, [&](Pos cell) {
    if (!is_faced(watcher, gaze.arc, is_searching, cell) || cell == watcher.pos ||
        !inside.contains(cell))
      return;
    const bool is_seen = within_circle(watcher.pos, cell, gaze.of_dark) ||
                         (within_circle(watcher.pos, cell, farthest) && is_lit(cell));
    if (!is_seen) return;
    // Only a wall, or a cell where two quarters of the view meet, can come twice.
    const Pos gap = cell - watcher.pos;
    const bool may_repeat = std::abs(gap.x) == std::abs(gap.y) || is_opaque(cell);
    if (!may_repeat || !includes(cells, cell)) cells.push_back(cell);
  });
  return cells;
}

bool is_smoky(const Game& game, Pos cell) { return cloud_at(game.level, cell) == Cloud::Smoke; }

bool bars_sight(const Game& game, Pos cell) {
  return kind_of(game.level.terrain[cell]).opaque || is_smoky(game, cell);
}

template <class IsLit>
std::vector<Pos> true_gaze_of(const Game& game, const Monster& watcher, IsLit is_lit) {
  const auto is_opaque = [&](Pos cell) { return bars_sight(game, cell); };
  return gaze_of(game, watcher, is_opaque, is_lit);
}

bool is_seen_to_be_lit(const Game& game, Pos cell) {
  return hero_sees(game, cell) && game.senses.light[cell].band > 0;
}

bool would_hide_hero(const Game& game, const Monster& watcher, Pos cell) {
  if (!game.hero.veiled || is_hunting(watcher)) return false;
  return kind_of(game.memory.map[cell]).hides ||
         (is_calm(watcher) && has_boon(game, Boon::Wallflower) && !is_seen_to_be_lit(game, cell) &&
          is_beside_wall(game.memory.map, cell));
}

}  // namespace

std::vector<Pos> cells_marked_for(const Game& game, const Monster& watcher) {
  if (watcher.bribed || !hero_sees(game, watcher)) return {};
  const Grid<Terrain>& map = game.memory.map;
  const auto shows_smoke = [&](Pos cell) { return hero_sees(game, cell) && is_smoky(game, cell); };
  std::vector<Pos> cells = gaze_of(
      game, watcher,
      [&](Pos cell) {
        return (map[cell] != Terrain::Unknown && kind_of(map[cell]).opaque) || shows_smoke(cell);
      },
      [&](Pos cell) {
        return would_rush_show(game, watcher, cell) || is_seen_to_be_lit(game, cell);
      });
  std::erase_if(cells, [&](Pos cell) {
    return kind_of(map[cell]).solid || shows_smoke(cell) || would_hide_hero(game, watcher, cell);
  });
  return cells;
}

std::vector<Pos> cells_seen_by(const Game& game, const Monster& watcher) {
  std::vector<Pos> cells =
      true_gaze_of(game, watcher, [&](Pos cell) { return game.senses.light[cell].band > 0; });
  std::erase_if(cells, [&](Pos cell) {
    return is_smoky(game, cell) || kind_of(game.level.terrain[cell]).hides;
  });
  return cells;
}

bool is_within_gaze(const Game& game, const Monster& watcher, Pos cell) {
  const Gaze gaze = gaze_for(game, watcher);
  return within_circle(watcher.pos, cell, std::max(gaze.of_lit, gaze.of_dark)) &&
         is_faced(watcher, gaze.arc, is_roused(watcher), cell);
}

std::vector<Pos> cells_in_line_of(const Game& game, Pos eye, int radius) {
  std::vector<Pos> cells;
  const Rect inside = inside_of(game.level);
  cast_sight(
      eye, radius, [&](Pos cell) { return !inside.contains(cell) || bars_sight(game, cell); },
      [&](Pos cell) {
        if (inside.contains(cell) && within_circle(eye, cell, radius)) cells.push_back(cell);
      });
  return cells;
}

bool glimpses_hero(const Game& game, const Monster& watcher) {
  const Pos hero = game.hero.pos;
  if (!includes(watcher.watching, hero) || watcher.bribed || is_smoky(game, hero)) return false;
  const bool is_lit = would_rush_show(game, watcher, hero) || game.senses.light[hero].band > 0;
  return !has(game.hero, Condition::Invisible) &&
         includes(true_gaze_of(game, watcher, [&](Pos /*cell*/) { return is_lit; }), hero);
}

int open_cells_toward(const Level& level, Pos from, Dir dir) {
  int open = 0;
  for (Pos cell = from + dir; !kind_of(level.terrain[cell]).opaque; cell = cell + dir) ++open;
  return open;
}

Dir most_open_way(const Level& level, Pos from) {
  return std::ranges::max(kStraightDirs, {},
                          [&](Dir dir) { return open_cells_toward(level, from, dir); });
}

void face(Monster& monster, Pos cell) {
  const Pos gap = cell - monster.pos;
  const int across = std::abs(gap.x);
  const int down = std::abs(gap.y);
  const Pos rounded{across * 2 < down ? 0 : gap.x, down * 2 < across ? 0 : gap.y};
  monster.heading = dir_toward({}, rounded).value_or(monster.heading);
}

}  // namespace rl::heist
