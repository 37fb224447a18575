#include "engine/state/creature.hpp"
#include "base/text.hpp"

namespace rl {

Hero* as_hero(Creature& creature) {
  return creature.is_hero() ? static_cast<Hero*>(&creature) : nullptr;
}

const Hero* as_hero(const Creature& creature) {
  return creature.is_hero() ? static_cast<const Hero*>(&creature) : nullptr;
}

Monster* as_monster(Creature& creature) {
  return creature.is_hero() ? nullptr : static_cast<Monster*>(&creature);
}

const Monster* as_monster(const Creature& creature) {
  return creature.is_hero() ? nullptr : static_cast<const Monster*>(&creature);
}

std::string with_article(const MonsterKind& kind) {
  return kind.proper ? std::string(kind.name) : with_article(kind.name);
}

void give_to(Monster& monster, const Lot& lot, Rng& rng) {
  if (lot.kind->category == Category::Gold) {
    monster.gold += gold_in({lot.kind, lot.count});
  } else {
    monster.pack.push_back(item_of(lot, rng));
  }
}

Monster make_monster(const MonsterKind& kind, Pos pos, Rng& rng) {
  Monster monster;
  monster.kind = &kind;
  monster.pos = monster.post = pos;
  monster.side = kind.side;
  monster.duty = kind.duty;
  monster.hp = monster.max_hp = kind.hp ? *kind.hp : rng.roll({kind.level, 8});
  for (const Lot& lot : kind.carries) give_to(monster, lot, rng);
  const bool at_rest = rng.percent(kind.inertia) && kind.duty != Duty::Patrol;
  monster.mood = at_rest ? Mood::Resting : Mood::Wandering;
  monster.heading = kind.duty == Duty::Patrol ? Dir::East : rng.pick(kStraightDirs);
  if (kind.traits.contains(Trait::Invisible))
    monster.afflictions.push_back({Condition::Invisible, kForGood});
  return monster;
}

bool is_invulnerable(const Creature& creature) {
  return creature.is_hero() && as_hero(creature)->invulnerable;
}

}  // namespace rl
