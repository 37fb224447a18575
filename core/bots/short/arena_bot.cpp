#include "bots/short/short_bots.hpp"

namespace rl {
namespace {

// Across first, then up or down.
Dir pace_toward(Pos from, Pos to) {
  if (from.x != to.x) return from.x < to.x ? Dir::East : Dir::West;
  return from.y < to.y ? Dir::South : Dir::North;
}

bool wins_race_to(Pos sword, Pos hero, Pos monster) {
  while (true) {
    hero = hero + pace_toward(hero, sword);
    if (hero == monster) return false;
    if (hero == sword) return true;
    monster = monster + *dir_toward(monster, hero);
    if (monster == hero) return false;
  }
}

// Careful: thinks each race through, and runs for a sword that it will reach. Reckless: runs for
// the nearest.
class ArenaBot : public Bot {
 public:
  explicit ArenaBot(BotStyle style) : careful_(style == BotStyle::Careful) {}

  Command choose(const PlayerView& view) override {
    const bool armed = !view.pack.empty();
    if (armed || view.items.empty()) return Wait{};
    return Move{pace_toward(view.hero.pos, sword_to_run_for(view))};
  }

 private:
  Pos sword_to_run_for(const PlayerView& view) const {
    for (const FloorItemView& sword : view.items) {
      const auto is_outrun = [&](const MonsterView& monster) {
        return wins_race_to(sword.pos, view.hero.pos, monster.pos);
      };
      if (careful_ && std::all_of(view.monsters.begin(), view.monsters.end(), is_outrun))
        return sword.pos;
    }
    return view.items.front().pos;
  }

  bool careful_;
};

}  // namespace

std::unique_ptr<Bot> arena_bot(BotStyle style) { return std::make_unique<ArenaBot>(style); }

}  // namespace rl
