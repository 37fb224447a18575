#include "modes/heist/thieving.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "engine/actions/mechanisms.hpp"
#include "engine/actions/movement.hpp"
#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/purse.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/ground.hpp"
#include "engine/world/phasing.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kTurnsToPick = 4;

void empty_pockets(Game& game, Monster& mark) {
  say(game, fmt::format("You lift {} from {}.", pockets_of(game, mark), name_of(game, mark)),
      Tone::Good);
  if (mark.gold > 0) add_to_purse(game, std::exchange(mark.gold, 0));
  for (const Item& item : std::exchange(mark.pack, {})) {
    if (!has_room_for(game, item) || add_to_pack(game.hero, item) == nullptr)
      put_down(game, item, game.hero.pos);
    note(game, {Happening::Kind::Take, {.item = item.kind}});
  }
  if (!mark.bribed && mark.side != Side::Hero) return;
  tell(game, mark, "", "pats an empty pocket, and the bargain is off");
  mark.bribed = false;
  mark.side = mark.kind->side;
  mark.noticed = Noticed::Sound;
  grow_suspicious(game, mark, game.hero.pos, Noticed::Sound);
}

bool has_key_to(const Game& game, Pos cell) {
  const ItemKind* key = key_for(game.level, cell);
  return key == nullptr || std::ranges::count(game.hero.pack, key, &Item::kind) > 0;
}

int turns_left_to_pick(const Game& game, Pos door) {
  return kTurnsToPick - (cell_in(game, kLockCell) == door ? counter(game, kLockWork) : 0);
}

Cost pick_lock(Game& game, Pos door) {
  const int left = turns_left_to_pick(game, door) - 1;
  set_cell(game, kLockCell, door);
  set_counter(game, kLockWork, left > 0 ? kTurnsToPick - left : 0);
  sound(game, game.hero.pos, kLockNoise, Noise::Kind::Clatter);
  if (left > 0) {
    say(game, fmt::format("You work at the lock. {} to go.", counted(left, "turn")));
  } else {
    game.level.terrain[door] = Terrain::Door;
    say(game, "The lock gives.", Tone::Good);
    note(game, {.kind = Happening::Kind::Unlock, .at = door});
  }
  return Cost::Turn;
}

Cost snuff_lamp(Game& game, Pos lamp) {
  set_counter(game, kRush, longest_rush(game));
  snuff(game, lamp);
  say(game, "You snuff the lamp.");
  return Cost::Turn;
}

Cost cut_bell_rope(Game& game, Pos bell) {
  game.level.terrain[bell] = Terrain::CutBell;
  say(game, "You cut the bell rope.", Tone::Good);
  return Cost::Turn;
}

Cost take_wedge_back(Game& game, Pos door) {
  game.level.terrain[door] = Terrain::Door;
  const auto& kinds = game.rules->own_items;
  const Item wedge{&*std::ranges::find(kinds, Terrain::WedgedDoor, &ItemKind::lays)};
  if (!give_to_hero(game, wedge)) put_down(game, wedge, game.hero.pos);
  return Cost::Turn;
}

struct Fixture {
  Terrain terrain;
  std::string_view verb;
  Cost (*work)(Game& game, Pos cell);
};

constexpr Fixture kFixtures[] = {{Terrain::Lamp, "snuff the lamp", snuff_lamp},
                                 {Terrain::ColdLamp, "light the lamp", light_lamp},
                                 {Terrain::Bell, "cut the bell rope", cut_bell_rope},
                                 {Terrain::WedgedDoor, "take the wedge back", take_wedge_back}};

// Null if it is none.
const Fixture* fixture_of(Terrain terrain) {
  const Fixture* found = std::ranges::find(kFixtures, terrain, &Fixture::terrain);
  return found == std::end(kFixtures) ? nullptr : found;
}

bool would_pick(const Game& game, Pos cell) {
  return game.level.terrain[cell] == Terrain::LockedDoor && !has_key_to(game, cell) &&
         !cuts_corner(game.level.terrain, game.hero.pos, cell);
}

// A key opens the way in the same move, and one who comes out of rock minds no corner.
bool would_tread(const Game& game, Dir dir) {
  const Grid<Terrain>& map = game.memory.map;
  const Pos to = game.hero.pos + dir;
  if (key_for(game.level, to) != nullptr && kind_of(map[to]).solid)
    return has_key_to(game, to) && !cuts_corner(map, game.hero.pos, to);
  return is_in_rock(game, game.hero) ? !kind_of(map[to]).solid : can_fly(map, game.hero.pos, dir);
}

bool steps_aside(const Game& game, const Monster& monster) {
  const bool is_friend = monster.side == Side::Hero || monster.bribed;
  return is_friend && !stands_apart(monster) && within_reach(game, game.hero, monster) &&
         is_ground(game.level.terrain[game.hero.pos]) && !has(game.hero, Condition::Trapped);
}

StepView view_of_meeting(const Game& game, const Monster& monster) {
  const std::string name = name_of(game, monster);
  if (stands_apart(monster)) return {"talk to " + name};
  if (steps_aside(game, monster))
    return {"change places with " + name, noise_of_step_onto(game, monster.pos)};
  const int damage = prospect_of_blow(game, game.hero, monster).most;
  if (is_off_guard(game, monster) && !has(monster, Trait::Stout)) return {"fell " + name};
  return {fmt::format("hit {} for {}", name, damage), turns_to_chime(game) == 0 ? 0 : kBrawlNoise};
}

}  // namespace

std::string pockets_of(const Game& game, const Monster& monster) {
  std::vector<std::string> things;
  if (monster.gold > 0) things.push_back(fmt::format("{} gold", monster.gold));
  for (const Item& item : monster.pack) things.push_back(name_of(game, item));
  return listed(std::vector<std::string_view>(things.begin(), things.end()), "and");
}

bool can_be_robbed(const Game& game, const Monster& monster) {
  const bool has_something = monster.gold > 0 || !monster.pack.empty();
  const bool is_heedless =
      (is_off_guard(game, monster) && !includes(cells_marked_for(game, monster), game.hero.pos)) ||
      has(monster, Condition::Dazzled) || monster.bribed || is_ally(monster);
  return monster.is_alive() && has_something && is_heedless && !stands_apart(monster) &&
         within_reach(game, game.hero, monster);
}

Cost pick_pocket(Game& game, Pos cell) {
  Monster* mark = monster_at(game.level, cell);
  if (mark == nullptr || !can_be_robbed(game, *mark))
    return refuse(
        game, "There is no pocket there to pick. Stand beside someone who is looking elsewhere.");
  empty_pockets(game, *mark);
  return Cost::Turn;
}

void pick_pockets_in_passing(Game& game) {
  for (Monster& monster : game.level.monsters) {
    if (!monster.bribed && !is_ally(monster) && can_be_robbed(game, monster))
      empty_pockets(game, monster);
  }
}

StepView step_view(const Game& game, Dir dir) {
  const Pos to = game.hero.pos + dir;
  const Terrain terrain = game.memory.map[to];
  const Monster* monster = monster_at(game.level, to);
  if (monster != nullptr && hero_sees(game, *monster) && within_reach(game, game.hero, *monster))
    return view_of_meeting(game, *monster);
  if (const Fixture* fixture = fixture_of(terrain)) return {std::string(fixture->verb)};
  if (terrain == Terrain::LockedDoor && would_pick(game, to)) {
    return {fmt::format("pick the lock ({})", counted(turns_left_to_pick(game, to), "turn")),
            turns_to_chime(game) == 0 ? 0 : kLockNoise};
  }
  return {"", would_tread(game, dir) ? noise_of_step_onto(game, to) : 0};
}

std::optional<Cost> bump(Game& game, Dir dir) {
  const Pos to = game.hero.pos + dir;
  if (const Fixture* fixture = fixture_of(game.level.terrain[to])) return fixture->work(game, to);
  if (would_pick(game, to)) return pick_lock(game, to);
  Monster* other = monster_at(game.level, to);
  if (other == nullptr || !steps_aside(game, *other)) return std::nullopt;
  other->pos = game.hero.pos;
  step_onto(game, game.hero, to);
  if (game.status == Status::Playing) game.rules->on_step(game);
  return Cost::Turn;
}

}  // namespace rl::heist
