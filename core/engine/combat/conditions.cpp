#include "engine/combat/conditions.hpp"

#include "engine/perception/narration.hpp"

namespace rl {
namespace {

constexpr int kAnAge = 1'999'000'000;  // Leaves room to add to.

std::optional<Condition> opposite_of(Condition condition) {
  if (condition == Condition::Hasted) return Condition::Slowed;
  if (condition == Condition::Slowed) return Condition::Hasted;
  return std::nullopt;
}

void add_turns(Creature& creature, Condition condition, int turns) {
  for (Affliction& present : creature.afflictions) {
    if (present.condition != condition) continue;
    const bool for_good = present.turns == kForGood || turns == kForGood;
    present.turns = for_good ? kForGood : std::min(present.turns, kAnAge) + turns;
    return;
  }
  creature.afflictions.push_back({condition, turns});
}

}  // namespace

bool begin_condition(Game& game, Creature& creature, Condition condition, int turns) {
  const ConditionKind& kind = kind_of(condition);
  // Otherwise one monster could keep the hero frozen until death.
  if (kind.helpless && is_helpless(creature)) return false;

  const bool noticed = tell(game, creature, kind.onset, kind.monster_onset, kind.tone);
  const std::optional<Condition> undone = opposite_of(condition);
  if (undone && has(creature, *undone)) {
    end_condition(game, creature, *undone);
  } else {
    add_turns(creature, condition, turns);
  }
  return noticed;
}

bool end_condition(Game& game, Creature& creature, Condition condition) {
  const auto ended = std::erase_if(creature.afflictions, [&](const Affliction& affliction) {
    return affliction.condition == condition;
  });
  return ended > 0 && tell(game, creature, kind_of(condition).ending, "");
}

void end_helplessness(Game& game, Creature& creature) {
  for (const Condition condition : all_of<Condition>()) {
    if (kind_of(condition).helpless) end_condition(game, creature, condition);
  }
}

void wear_off_conditions(Game& game, Creature& creature) {
  std::vector<Condition> over;
  for (Affliction& affliction : creature.afflictions) {
    if (affliction.turns != kForGood && --affliction.turns <= 0)
      over.push_back(affliction.condition);
    if (affliction.turns == kWaningTurns)
      tell(game, creature, kind_of(affliction.condition).waning, "", Tone::Bad);
  }
  for (const Condition condition : over) end_condition(game, creature, condition);
}

const Monster* gripper_of_hero(const Game& game) {
  for (const Monster& monster : game.level.monsters) {
    if (monster.grip == 0 || distance(monster.pos, game.hero.pos) != 1) continue;
    if (monster.is_alive() && !is_helpless(monster) && !has(monster, Condition::Cancelled))
      return &monster;
  }
  return nullptr;
}

}  // namespace rl
