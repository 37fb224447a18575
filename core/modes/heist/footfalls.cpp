#include "modes/heist/footfalls.hpp"

#include <vector>

#include "engine/items/pack.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/ground.hpp"
#include "modes/heist/bells.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/house_rules.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/thieving.hpp"

namespace rl::heist {
namespace {

constexpr std::size_t kLengthOfScent = 12;

void leave_scent(Game& game) {
  std::vector<Pos>& scent = game.level.scent;
  const TerrainKind& ground = kind_of(game.level.terrain[game.hero.pos]);
  if (ground.wet || ground.solid || has_boon(game, Boon::ColdTrail)) return scent.clear();
  scent.push_back(game.hero.pos);
  if (scent.size() > kLengthOfScent) scent.erase(scent.begin());
}

// It is as loud as the screen said, so the sound comes before whatever is paid or picked up.
void set_foot(Game& game, bool is_heard) {
  const Pos cell = game.hero.pos;
  game.memory.map[cell] = game.level.terrain[cell];
  if (is_heard) sound(game, cell, noise_of_step_onto(game, cell), Noise::Kind::Step);
  leave_scent(game);
  pay_at_turnstile(game);
  if (game.level.terrain[cell] == Terrain::Door) set_cell(game, kLatchCell, cell);
  pick_up_in_passing(game);
  if (cell == cell_in(game, kPrizeCell) && is_prize_wired(game))
    say(game, "The prize is wired. Cut every bell rope first, or lift it with [act] and run.",
        Tone::Hint);
  if (has_boon(game, Boon::LightFingers)) pick_pockets_in_passing(game);
}

}  // namespace

void tread(Game& game) { set_foot(game, true); }

void glide_to(Game& game, Pos cell) {
  step_onto(game, game.hero, cell);
  if (game.hero.pos != cell || game.next_depth || game.status != Status::Playing) return;
  set_foot(game, false);
  read_sign(game);
}

}  // namespace rl::heist
