#include "engine/effects/effect.hpp"

#include "engine/state/creature.hpp"

namespace rl {

bool Cast::is_by_monster_on_hero() const {
  return target.is_hero() && user != nullptr && !user->is_hero();
}

Outcome apply_all(const Effects& effects, const Cast& cast) {
  bool noticed = false;
  for (const Effect& effect : effects) {
    if (!cast.target.is_alive()) break;
    const Outcome outcome =
        std::visit([&](const auto& chosen) { return chosen.apply(cast); }, effect);
    if (outcome == Outcome::Avoided) return noticed ? Outcome::Obvious : Outcome::Avoided;
    noticed = noticed || outcome == Outcome::Obvious;
  }
  return obvious_if(noticed);
}

}  // namespace rl
