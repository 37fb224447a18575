#include <algorithm>

#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/minds/knacks.hpp"
#include "modes/heist/minds/walking.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/throwing.hpp"

namespace rl::heist {
namespace {

constexpr int kHonkNoise = 8;
constexpr int kTurnsOfIncense = 4;
constexpr int kTurnsPerHandbell = 5;

void smell_money(const Game& game, const Monster& /*assessor*/, Gaze& gaze) {
  const int range = 1 + clink_of_purse(game);
  gaze = {Gaze::Arc::AllRound, range, range};
}

void look_all_round(const Game& /*game*/, const Monster& /*goose*/, Gaze& gaze) {
  gaze.arc = Gaze::Arc::AllRound;
}

void honk(Game& game, Monster& goose) {
  walk_toward(game, goose, game.hero.pos);
  tell(game, goose, "", "honks");
  sound(game, goose.pos, kHonkNoise, Noise::Kind::Alarm);
}

void run_at_heels(Game& game, Monster& linkboy) {
  for (int step = 0; step < 2 && distance(linkboy.pos, game.hero.pos) > 1; ++step)
    walk_toward(game, linkboy, game.hero.pos);
  shout(game, linkboy);
}

// Out of what was marked for them, so nobody sees the hero arrive.
void drag_to_feet(Game& game, Monster& /*bargeman*/, const std::vector<Pos>& cells) {
  if (cells.size() < 2 || game.status != Status::Playing) return;
  Creature* caught = creature_at(game, cells.back());
  const Pos feet = cells.front();
  if (caught == nullptr || is_occupied(game, feet) || !is_ground(game.level.terrain[feet])) return;
  caught->pos = feet;
  tell(game, *caught, "The boathook drags you in.", "is dragged in", Tone::Bad);
  if (!caught->is_hero()) return;
  for (Monster& other : game.level.monsters) other.watching.clear();
}

void trail_incense(Game& game, Pos from) {
  if (!cloud_at(game.level, from)) game.level.air.push_back({Cloud::Smoke, from, kTurnsOfIncense});
}

void cast_beam(const Game& /*game*/, const Monster& lensman, Gaze& gaze) {
  if (gaze.arc == Gaze::Arc::Ahead)
    gaze = {Gaze::Arc::Beam, lensman.kind->sight, lensman.kind->sight};
}

bool melt_by_fire(Game& game, Monster& tallow_man, std::optional<Pos> /*heard*/) {
  const auto burns = [&](Pos cell) { return cloud_at(game.level, cell) == Cloud::Fire; };
  bool is_hot = false;
  for (const Pos cell : square_around(tallow_man.pos, 1)) is_hot = is_hot || burns(cell);
  if (is_hot) melt(game, tallow_man);
  return is_hot;
}

void drip_wax(Game& game, Pos from) {
  if (game.level.terrain[from] == Terrain::Floor) game.level.terrain[from] = Terrain::Wax;
}

bool nod_off(Game& game, Monster& miller, std::optional<Pos> /*heard*/) {
  if (!is_din(game) || is_roused(miller) || miller.noticed == Noticed::Hero) return false;
  begin_condition(game, miller, Condition::Asleep, turns_of_chime(game));
  return true;
}

void burst_sack(Game& game, Monster& /*miller*/, const std::vector<Pos>& cells) {
  if (!cells.empty()) release(game, Cloud::Smoke, cells.back());
}

// Once he is after the hero he never stops ringing.
void ring_handbell(const Game& game, const Monster& abbot, Gaze& gaze) {
  const bool rings = !is_calm(abbot) || counter(game, kClock) % kTurnsPerHandbell == 0;
  const int range = rings ? abbot.kind->sight : 0;
  gaze = {Gaze::Arc::AllRound, range, range};
}

void glance_in_mirror(const Game& /*game*/, const Monster& /*chandler*/, Gaze& gaze) {
  if (gaze.arc == Gaze::Arc::Ahead) gaze.arc = Gaze::Arc::AheadAndBehind;
}

void pour_fire(Game& game, Monster& /*chandler*/, const std::vector<Pos>& cells) {
  for (const Pos cell : cells) {
    if (cell != game.hero.pos) set_alight(game, cell);
  }
}

constexpr Knack kWatchKnacks[] = {
    {.kind = "hound", .cry = "bays, and is after you!"},
    {.kind = "sergeant",
     .quirks = {Quirk::Whistles},
     .cry = "blows his whistle. The whole floor is coming!"},
    {.kind = "assessor", .look = smell_money},
    {.kind = "goose",
     .quirks = {Quirk::Beast},
     .cry = "spreads its wings, and comes at you honking!",
     .look = look_all_round,
     .hunt = honk},
    {.kind = "bargeman", .reach = 4, .after_heavy_blow = drag_to_feet},
    {.kind = "monk", .quirks = {Quirk::Listens}},
    {.kind = "thurifer", .quirks = {Quirk::Listens}, .after_step = trail_incense},
    {.kind = "sexton", .quirks = {Quirk::CountsCoffers}},
    {.kind = "linkboy", .hunt = run_at_heels},
    {.kind = "lensman", .quirks = {Quirk::Sweeps}, .look = cast_beam},
    {.kind = "tallow_man",
     .quirks = {Quirk::Plods, Quirk::Melts},
     .cry = "gives a wet groan, and starts after you.",
     .act = melt_by_fire,
     .after_step = drip_wax},
    {.kind = "miller", .act = nod_off, .after_heavy_blow = burst_sack},
    {.kind = "abbot", .quirks = {Quirk::Echoes}, .look = ring_handbell},
    {.kind = "master_chandler", .look = glance_in_mirror, .after_heavy_blow = pour_fire}};

}  // namespace

std::span<const Knack> knacks_of_the_watch() { return kWatchKnacks; }

}  // namespace rl::heist
