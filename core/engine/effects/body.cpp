#include "engine/combat/combat_stats.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/experience.hpp"
#include "engine/effects/effect.hpp"
#include "engine/items/identification.hpp"
#include "engine/monsters/spawning.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/facts.hpp"
#include "engine/story/talks.hpp"
#include "engine/world/hunger.hpp"

namespace rl {
namespace {

constexpr int kFullGrown = 9'000'000;  // In HP. A save holds little more.

Outcome report(const Cast& cast, std::string_view to_hero, std::string_view of_monster, Tone tone) {
  return obvious_if(tell(cast.game, cast.target, to_hero, of_monster, tone));
}

}  // namespace

Outcome Hurt::apply(const Cast& cast) const {
  Game& game = cast.game;
  if (fiery && has(cast.target, Trait::Fireproof)) {
    return report(cast, "The fire does not harm you.", "basks in the heat", Tone::Plain);
  }
  const int damage = game.rng.roll(dice);
  const bool seen = hero_sees(game, cast.target);
  if (seen) {
    say(game, fmt::format("{} hits {} for {}.", weapon, name_of(game, cast.target), damage),
        cast.target.is_hero() ? Tone::Bad : Tone::Plain);
  }
  harm(game, cast.target, damage, {cast.user, cast.cause});
  return obvious_if(seen);
}

Outcome Heal::apply(const Cast& cast) const {
  Creature& target = cast.target;
  // The flat part keeps a potion worth drinking at level 1.
  if (sides > 0) target.hp += cast.game.rng.roll({level_of(target), sides, 2 * sides});
  target.hp += cast.game.rng.roll(flat);
  if (target.hp > target.max_hp) {
    if (target.max_hp < kFullGrown) target.max_hp += growth;
    target.hp = target.max_hp;
  }
  return report(cast, "You feel better.", "looks better", Tone::Good);
}

Outcome Inflict::apply(const Cast& cast) const {
  // It would do nothing for a monster, yet be listed beside it and give the item away.
  if (!cast.target.is_hero() && kind_of(condition).monster_onset.empty()) return Outcome::Unnoticed;
  const int duration = turns == Dice{} ? kForGood : cast.game.rng.roll(turns);
  return obvious_if(begin_condition(cast.game, cast.target, condition, duration));
}

Outcome Cure::apply(const Cast& cast) const {
  return obvious_if(end_condition(cast.game, cast.target, condition));
}

Outcome Nourish::apply(const Cast& cast) const {
  if (!cast.target.is_hero()) return Outcome::Unnoticed;
  feed_hero(cast.game, cast.game.rng.roll(nutrition));
  return Outcome::Obvious;
}

Outcome Strengthen::apply(const Cast& cast) const {
  if (Hero* hero = as_hero(cast.target)) {
    hero->strength = std::min(hero->strength + 1, kMostStrength);
    hero->max_strength = std::max(hero->max_strength, hero->strength);
  } else if (cast.target.max_hp < kFullGrown) {
    cast.target.max_hp += 4;
    cast.target.hp += 4;
  }
  return report(cast, "You feel stronger.", "swells with muscle", Tone::Good);
}

Outcome Weaken::apply(const Cast& cast) const {
  Hero* hero = as_hero(cast.target);
  if (hero == nullptr) return Inflict{Condition::Weakened, {1, 20, 30}}.apply(cast);
  if (has(*hero, Trait::SustainsStrength)) {
    say(cast.game, "A sickness passes, and leaves your strength whole.");
    notice_ring(cast.game, Trait::SustainsStrength);
    return Outcome::Obvious;
  }
  hero->strength = std::max(kLeastStrength, hero->strength - cast.game.rng.roll(points));
  say(cast.game, "Poison saps your strength.", Tone::Bad);
  return Outcome::Obvious;
}

Outcome RestoreStrength::apply(const Cast& cast) const {
  Hero* hero = as_hero(cast.target);
  if (hero == nullptr) return Cure{Condition::Weakened}.apply(cast);
  if (hero->strength == hero->max_strength) return Outcome::Unnoticed;
  hero->strength = hero->max_strength;
  say(cast.game, "Your strength comes back.", Tone::Good);
  return Outcome::Obvious;
}

Outcome RaiseLevel::apply(const Cast& cast) const {
  const Hero* hero = as_hero(cast.target);
  if (hero == nullptr) return Strengthen{}.apply(cast);
  gain_experience(cast.game, experience_for(hero->level + 1) - hero->xp);
  return Outcome::Obvious;
}

Outcome DrainLevel::apply(const Cast& cast) const {
  Hero* hero = as_hero(cast.target);
  if (hero == nullptr || hero->level == 1) return Outcome::Unnoticed;
  --hero->level;
  // Half way up the level below, so that it must really be earned again.
  hero->xp = (experience_for(hero->level) + experience_for(hero->level + 1)) / 2;
  say(cast.game, fmt::format("You are drained to level {}.", hero->level), Tone::Bad);
  return Outcome::Obvious;
}

Outcome DrainMaxHp::apply(const Cast& cast) const {
  Creature& target = cast.target;
  if (is_invulnerable(target)) return Outcome::Unnoticed;
  const int lost = std::min(cast.game.rng.roll(points), target.max_hp - 1);
  if (lost == 0) return Outcome::Unnoticed;
  target.max_hp -= lost;
  target.hp = std::max(1, target.hp - lost);
  return report(cast, fmt::format("You lose {} HP for good.", lost), "withers", Tone::Bad);
}

Outcome Polymorph::apply(const Cast& cast) const {
  Monster* monster = as_monster(cast.target);
  Game& game = cast.game;
  if (monster == nullptr || has_talk(game, *monster->kind)) return Outcome::Unnoticed;
  if (kind_of(game.level.terrain[monster->pos]).solid) return Outcome::Unnoticed;  // No room.
  note_kill(game, *monster);  // A story that waits for its end must still go on.
  const bool seen = tell(game, *monster, "", "twists into a new shape");
  const MonsterKind* kind =
      game.rng.pick_weighted(game.rules->content.monsters, [&](const MonsterKind& other) {
        return &other != monster->kind && other.first_depth > 0 ? 1 : 0;
      });
  Monster reborn = new_monster(game, *kind, monster->pos);
  reborn.id = monster->id;
  reborn.side = monster->side;
  reborn.mood = Mood::Resting;
  reborn.has_offered = monster->has_offered;
  reborn.gold = monster->gold;
  reborn.pack = std::move(monster->pack);
  *monster = std::move(reborn);
  return obvious_if(seen);
}

Outcome Grip::apply(const Cast& cast) const {
  if (!cast.is_by_monster_on_hero()) return Outcome::Unnoticed;
  Monster& gripper = *as_monster(*cast.user);
  const int squeeze = ++gripper.grip;
  say(cast.game,
      fmt::format("{} {} you for {}.", name_of(cast.game, gripper),
                  squeeze == 1 ? "grips" : "squeezes", squeeze),
      Tone::Bad);
  harm(cast.game, cast.target, squeeze, {cast.user, cast.cause});
  return Outcome::Obvious;
}

}  // namespace rl
