#include <utility>

#include "bots/short/cheapest_way.hpp"
#include "bots/short/short_bots.hpp"

namespace rl {
namespace {

constexpr std::string_view kSalveId = "maze.salve";
constexpr int kSalvesToFullHealth = 4;
constexpr int kTurnsToListen = 5;  // Time for whatever is within hearing to arrive.

// Four ways, hopefully into the unknown, and never through an enemy.
std::optional<CheapestWay> walk_to(const PlayerView& view, const CellTest& wanted) {
  const auto cost_of = [&](Pos from, Dir dir) -> std::optional<int> {
    if (is_diagonal(dir) || view.map[from + dir] == Terrain::Wall ||
        thing_at(from, view.monsters) != nullptr)
      return std::nullopt;
    return 1;
  };
  return cheapest_way(view, cost_of, wanted);
}

std::optional<CheapestWay> walk_to_loot(const PlayerView& view, bool salves) {
  std::vector<FloorItemView> loot;
  for (const FloorItemView& item : view.items) {
    if ((item.kind == kSalveId) == salves) loot.push_back(item);
  }
  if (loot.empty()) return std::nullopt;
  return walk_to(view, [&](Pos cell) { return thing_at(cell, loot) != nullptr; });
}

std::optional<CheapestWay> walk_to_enemy(const PlayerView& view) {
  if (view.monsters.empty()) return std::nullopt;
  return walk_to(view, [&](Pos cell) { return thing_at(cell, view.monsters) != nullptr; });
}

bool stairs_are_open(const PlayerView& view) {
  for (const Pos cell : view.map.bounds()) {
    if (view.map[cell] == Terrain::StairsDown) return true;
  }
  return false;
}

// Reckless: picks up loot, and charges at whatever it sees. Careful also lets enemies come to it,
// so that it strikes first, and goes back for salves, even from the middle of a fight.
class MazeBot : public Bot {
 public:
  explicit MazeBot(BotStyle style) : careful_(style == BotStyle::Careful) {}

  Command choose(const PlayerView& view) override {
    note_what_is_seen(view);
    const std::optional<CheapestWay> enemy = walk_to_enemy(view);
    if (careful_) {
      if (const std::optional<Command> precaution = take_care(view, enemy)) return *precaution;
    }
    if (enemy && enemy->cost == 1) return Move{enemy->first_step};
    if (const auto loot = walk_to_loot(view, false)) return Move{loot->first_step};
    if (enemy) return Move{enemy->first_step};
    if (view.map[view.hero.pos] == Terrain::StairsDown) return Descend{};
    return go_on(view);
  }

 private:
  void note_what_is_seen(const PlayerView& view) {
    if (std::exchange(depth_, view.depth) != view.depth) searched_ = Grid<bool>(view.map.size());
    for (const Pos cell : view.map.bounds()) {
      if (view.sight[cell].in_sight) searched_[cell] = true;
    }
  }

  std::optional<Command> take_care(const PlayerView& view,
                                   const std::optional<CheapestWay>& enemy) {
    const HeroView& hero = view.hero;
    const int gap = enemy ? enemy->cost : 0;
    if (gap == 1) listen_until_ = view.turn + kTurnsToListen;
    if (gap == 2) return Wait{};
    if (gap != 1 && view.turn <= listen_until_) return Wait{};
    // An enemy that has to follow gets no blow in.
    if (hero.hp + hero.max_hp / kSalvesToFullHealth <= hero.max_hp) {
      if (const auto salve = walk_to_loot(view, true)) return Move{salve->first_step};
    }
    return std::nullopt;
  }

  Command go_on(const PlayerView& view) {
    const bool leaving = stairs_are_open(view);
    const auto way = walk_to(view, [&](Pos cell) {
      return leaving ? view.map[cell] == Terrain::StairsDown : !searched_[cell];
    });
    if (way) return Move{way->first_step};
    searched_.fill(false);  // An enemy has slipped into a part that was searched before.
    return Wait{};
  }

  bool careful_;
  int depth_ = 0;
  int listen_until_ = -1;
  Grid<bool> searched_;
};

}  // namespace

std::unique_ptr<Bot> maze_bot(BotStyle style) { return std::make_unique<MazeBot>(style); }

}  // namespace rl
