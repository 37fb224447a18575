#include "modes/maze_level.hpp"

#include <functional>

#include "content/levels/hunt_and_kill.hpp"
#include "engine/monsters/spawning.hpp"

namespace rl {
namespace {

constexpr Pos kEntrance{1, 1};
constexpr int kLeastStepsToEnemy = 8;

struct Maze {
  Level level;
  std::vector<Pos> carving;
};

Size size_at(int depth) { return {std::min(15 + 2 * depth, 77), std::min(11 + depth / 2 * 2, 23)}; }

Distances steps_from_entrance(const Level& level) {
  return flood(level.terrain.size(), kEntrance, [&](Pos from, Dir dir) {
    return !is_diagonal(dir) && can_walk(level.terrain, from, dir);
  });
}

std::vector<Pos> dead_ends_of(const Level& level) {
  std::vector<Pos> ends;
  for (const Pos cell : inside_of(level)) {
    const auto is_open = [&](Dir dir) { return is_ground(level.terrain[cell + dir]); };
    if (is_ground(level.terrain[cell]) &&
        std::count_if(kStraightDirs.begin(), kStraightDirs.end(), is_open) == 1)
      ends.push_back(cell);
  }
  return ends;
}

std::vector<Rect> rooms_at_dead_ends(const Level& first_pass, int wanted, Rng& rng) {
  std::vector<Pos> ends = dead_ends_of(first_pass);
  rng.shuffle(ends);
  std::vector<Rect> rooms;
  for (const Pos end : ends) {
    const int width = 3 + 2 * rng.below(3);
    const int height = 3 + 2 * rng.below(2);
    // Back toward the entrance's corner if need be. That keeps to odd cells, as the maze is odd.
    const Rect inside = inside_of(first_pass);
    const Rect room{std::min(end.x, inside.right() + 1 - width),
                    std::min(end.y, inside.bottom() + 1 - height), width, height};
    const auto touches = [&](const Rect& other) { return !room.grown(3).overlap(other).empty(); };
    if (std::ssize(rooms) < wanted && std::none_of(rooms.begin(), rooms.end(), touches))
      rooms.push_back(room);
  }
  return rooms;
}

// Breaks through walls, one at a time, until every part can be reached.
void join_parts(Maze& maze, Rng& rng) {
  Grid<Terrain>& terrain = maze.level.terrain;
  while (true) {
    const Distances steps = steps_from_entrance(maze.level);
    std::vector<Pos> breaches;
    for (const Pos cell : inside_of(maze.level)) {
      for (const Dir dir : kStraightDirs) {
        const Pos beyond = cell + opposite(dir);
        const bool leads_on = is_ground(terrain[beyond]) && steps[beyond] == kUnreached;
        if (leads_on && steps[cell + dir] != kUnreached) breaches.push_back(cell);
      }
    }
    if (breaches.empty()) return;
    terrain[maze.carving.emplace_back(rng.pick(breaches))] = Terrain::Corridor;
  }
}

Maze carve(int depth, Rng& rng) {
  Maze maze{solid_level(size_at(depth))};
  maze.carving = carve_maze(maze.level.terrain, rng);
  if (depth == 1) return maze;

  const std::vector<Rect> rooms = rooms_at_dead_ends(maze.level, std::min(depth, 8), rng);
  maze = {solid_level(size_at(depth))};
  for (const Rect& room : rooms) {
    maze.level.terrain.fill(room, Terrain::Floor);
    for (const Pos cell : room) maze.carving.push_back(cell);
  }
  for (const Pos cell : carve_maze(maze.level.terrain, rng)) maze.carving.push_back(cell);
  join_parts(maze, rng);
  return maze;
}

void place_enemies(Level& level, int depth, Rng& rng) {
  const Distances steps = steps_from_entrance(level);
  std::vector<Pos> lairs = dead_ends_of(level);
  rng.shuffle(lairs);
  const auto is_far = [&](Pos lair) { return steps[lair] >= kLeastStepsToEnemy; };
  if (std::any_of(lairs.begin(), lairs.end(), is_far)) std::erase_if(lairs, std::not_fn(is_far));
  if (std::ssize(lairs) > 2 + depth) lairs.resize(2 + depth);

  for (const Pos lair : lairs) {
    const MonsterKind& kind = *pick_monster(kMazeEnemies, std::min(depth, kLastNewEnemy), rng);
    Monster& enemy = level.monsters.emplace_back(make_monster(kind, lair, rng));
    enemy.hp = enemy.max_hp = 4 * kind.level;
    enemy.mood = Mood::Resting;
  }
  level.exit =
      lairs.empty() ? Pos{level.terrain.width() - 2, level.terrain.height() - 2} : lairs.front();
}

}  // namespace

Level maze_level(const Ruleset& /*rules*/, std::uint64_t seed, int depth) {
  constexpr std::array kStones = {Hue::Green, Hue::Blue, Hue::Brown, Hue::Violet, Hue::Red};
  Rng rng = Rng::stream(seed, "maze", depth);
  Level level = carve(depth, rng).level;
  level.scenery.stone = kStones[(depth - 1) % kStones.size()];
  level.lamplit.fill(true);
  level.start = kEntrance;
  place_enemies(level, depth, rng);
  return level;
}

std::vector<Pos> order_of_carving(std::uint64_t seed, int depth) {
  Rng rng = Rng::stream(seed, "maze", depth);
  return carve(depth, rng).carving;
}

}  // namespace rl
