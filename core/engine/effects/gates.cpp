#include "engine/combat/combat_stats.hpp"
#include "engine/effects/effect.hpp"
#include "engine/perception/narration.hpp"

namespace rl {

Outcome Chance::apply(const Cast& cast) const {
  return cast.game.rng.percent(percent) ? Outcome::Unnoticed : Outcome::Avoided;
}

Outcome SavingThrow::apply(const Cast& cast) const {
  const int protection = ring_bonus(cast.target, Trait::Protection);
  const int needed = (against == Poison ? 14 : 17 - protection) - level_of(cast.target) / 2;
  if (cast.game.rng.between(1, 20) < needed) return Outcome::Unnoticed;
  tell(cast.game, cast.target, fmt::format("You withstand {}.", threat),
       fmt::format("withstands {}", threat));
  return Outcome::Avoided;
}

Outcome Aim::apply(const Cast& cast) const {
  if (cast.game.rng.below(20) < chance_to_hit(level, cast.target)) return Outcome::Unnoticed;
  tell(cast.game, cast.target, fmt::format("You dodge {}.", missile),
       fmt::format("dodges {}", missile));
  return Outcome::Avoided;
}

}  // namespace rl
