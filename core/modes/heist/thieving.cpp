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
#include "engine/world/placement.hpp"
#include "modes/heist/alarm.hpp"
#include "modes/heist/blows.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/labours.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/watching.hpp"

namespace rl::heist {
namespace {

constexpr int kThudOfVault = 2;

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
  search_at(mark, game.hero.pos);
  unsettle(game, kUneaseOfAHunt);
}

Cost snuff_lamp(Game& game, Pos lamp) {
  set_counter(game, kRush, longest_rush(game));
  snuff(game, lamp);
  say(game, "You snuff the lamp.");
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
                                 {Terrain::WedgedDoor, "take the wedge back", take_wedge_back}};

// Null if it is none.
const Fixture* fixture_of(Terrain terrain) {
  const Fixture* found = std::ranges::find(kFixtures, terrain, &Fixture::terrain);
  return found == std::end(kFixtures) ? nullptr : found;
}

// Straight over a table, which the Watch must go round.
bool would_vault(const Game& game, Dir dir) {
  const Pos table = game.hero.pos + dir;
  if (is_diagonal(dir) || game.memory.map[table] != Terrain::Table) return false;
  const Pos beyond = table + dir;
  return is_ground(game.memory.map[beyond]) && game.memory.map[beyond] != Terrain::Door &&
         !is_occupied(game, beyond) && !is_in_rock(game, game.hero) && is_free_to_leave(game);
}

int noise_of_vault(const Game& game, Pos landing) {
  return turns_to_chime(game) == 0 ? 0 : noise_of_step_onto(game, landing) + kThudOfVault;
}

Cost vault(Game& game, Pos landing) {
  say(game, "You vault the table.");
  sound(game, landing, noise_of_vault(game, landing), Noise::Kind::Clatter);
  advance(game, landing);
  return Cost::Turn;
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
         is_ground(game.level.terrain[game.hero.pos]) && is_free_to_leave(game);
}

StepView view_of_meeting(const Game& game, const Monster& monster) {
  const std::string name = name_of(game, monster);
  if (stands_apart(monster)) return {"talk to " + name};
  if (steps_aside(game, monster))
    return {"change places with " + name, noise_of_step_onto(game, monster.pos)};
  const int damage = prospect_of_blow(game, game.hero, monster).most;
  if (is_off_guard(game, monster) && !has(monster, Trait::Stout)) {
    return {is_watch(monster) ? fmt::format("fell {} (alarm {} sooner)", name, kUneaseOfAnEmptyPost)
                              : "fell " + name};
  }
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
  if (const std::optional<StepView> work = view_of_labour(game, to)) return *work;
  if (would_vault(game, dir)) return {"vault the table", noise_of_vault(game, to + dir), true};
  return {"", would_tread(game, dir) ? noise_of_step_onto(game, to) : 0};
}

std::optional<Cost> bump(Game& game, Dir dir) {
  const Pos to = game.hero.pos + dir;
  if (const Fixture* fixture = fixture_of(game.level.terrain[to])) return fixture->work(game, to);
  if (const std::optional<Cost> cost = labour(game, to)) return cost;
  if (would_vault(game, dir)) return vault(game, to + dir);
  Monster* other = monster_at(game.level, to);
  if (other == nullptr || !steps_aside(game, *other)) return std::nullopt;
  change_places(game, *other);
  return Cost::Turn;
}

}  // namespace rl::heist
