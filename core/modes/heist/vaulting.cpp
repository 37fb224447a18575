#include "modes/heist/vaulting.hpp"

#include "engine/actions/movement.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/phasing.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/footfalls.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/house_rules.hpp"

namespace rl::heist {
namespace {

constexpr int kThudOfVault = 2;

bool would_vault(const Game& game, Dir dir) {
  const Pos hurdle = game.hero.pos + dir;
  const Terrain terrain = game.memory.map[hurdle];
  const bool is_passable = terrain == Terrain::Table || terrain == Terrain::Tomb ||
                           (terrain == Terrain::Grille && has_boon(game, Boon::Thin));
  if (is_diagonal(dir) || !is_passable) return false;
  const Terrain beyond = game.memory.map[hurdle + dir];
  return is_ground(beyond) && beyond != Terrain::Door && !is_occupied(game, hurdle + dir) &&
         !is_in_rock(game, game.hero) && is_free_to_leave(game);
}

int noise_of_vault(const Game& game, Pos landing) {
  if (is_din(game) || has_boon(game, Boon::Tumbler)) return 0;
  return noise_of_step_onto(game, landing) + kThudOfVault;
}

std::string deed_of(Terrain hurdle) {
  return (hurdle == Terrain::Grille ? "slip through the " : "vault the ") +
         std::string(kind_of(hurdle).name);
}

}  // namespace

std::optional<StepView> view_of_vault(const Game& game, Dir dir) {
  if (!would_vault(game, dir)) return std::nullopt;
  const Pos hurdle = game.hero.pos + dir;
  return StepView{deed_of(game.memory.map[hurdle]), noise_of_vault(game, hurdle + dir), true, false,
                  toll_at(game, hurdle + dir)};
}

std::optional<Cost> vault(Game& game, Dir dir) {
  if (!would_vault(game, dir)) return std::nullopt;
  const Pos hurdle = game.hero.pos + dir;
  say(game, "You " + deed_of(game.memory.map[hurdle]) + ".");
  const int noise = noise_of_vault(game, hurdle + dir);
  glide_to(game, hurdle + dir);
  sound(game, game.hero.pos, noise, Noise::Kind::Step);
  return has_boon(game, Boon::Tumbler) ? Cost::Free : Cost::Turn;
}

}  // namespace rl::heist
