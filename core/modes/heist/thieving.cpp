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
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/hearing.hpp"
#include "modes/heist/house_rules.hpp"
#include "modes/heist/labours.hpp"
#include "modes/heist/minds/alertness.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "modes/heist/vaulting.hpp"

namespace rl::heist {
namespace {

void empty_pockets(Game& game, Monster& mark) {
  say(game, fmt::format("You lift {} from {}.", pockets_of(game, mark), name_of(game, mark)),
      Tone::Good);
  if (mark.gold > 0) add_to_purse(game, std::exchange(mark.gold, 0));
  for (const Item& item : std::exchange(mark.pack, {})) {
    if (!has_room_for(game, item) || add_to_pack(game.hero, item) == nullptr)
      put_down(game, item, game.hero.pos);
    note(game, {Happening::Kind::Take, {.item = item.kind}});
  }
  take_coat_of(game, mark);
  if ((!mark.bribed && mark.side != Side::Hero) || has_boon(game, Boon::SleightOfHand)) return;
  tell(game, mark, "", "pats an empty pocket, and the bargain is off");
  mark.bribed = false;
  mark.side = mark.kind->side;
  search_at(mark, game.hero.pos);
  unsettle(game, kUneaseOfAHunt);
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

constexpr Fixture kFixtures[] = {{Terrain::Lamp, "snuff the lamp", snuff_by_hand},
                                 {Terrain::ColdLamp, "light the lamp", light_lamp},
                                 {Terrain::WedgedDoor, "take the wedge back", take_wedge_back}};

// Null if it is none.
const Fixture* fixture_of(Terrain terrain) {
  const Fixture* found = std::ranges::find(kFixtures, terrain, &Fixture::terrain);
  return found == std::end(kFixtures) ? nullptr : found;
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
  const bool is_rolled_over = has_boon(game, Boon::Sandman) && has(monster, Condition::Asleep) &&
                              !has(monster, Trait::Stout);
  const bool is_slipped_past = has(monster, Condition::Dazzled) && !can_be_felled(game, monster) &&
                               !has_quirk(monster, Quirk::KeepsToWater);
  const bool is_heaved_aside =
      is_stone(game, monster) && game.level.terrain[monster.pos] == Terrain::Door;
  const bool gives_way = is_heaved_aside || monster.side == Side::Hero || monster.bribed ||
                         is_rolled_over || is_slipped_past;
  return gives_way && !stands_apart(monster) && within_reach(game, game.hero, monster) &&
         is_ground(game.level.terrain[game.hero.pos]) && is_free_to_leave(game);
}

bool is_struck_from_rock(const Game& game, const Monster& monster) {
  return has_boon(game, Boon::Mason) && is_in_rock(game, game.hero) && !stands_apart(monster) &&
         monster.side != Side::Hero;
}

StepView view_of_meeting(const Game& game, const Monster& monster) {
  const std::string name = name_of(game, monster);
  if (stands_apart(monster)) return {"talk to " + name};
  if (steps_aside(game, monster))
    return {"change places with " + name, noise_of_step_onto(game, monster.pos), false, true,
            toll_at(game, monster.pos)};
  const int damage = prospect_of_blow(game, game.hero, monster).most;
  if (can_be_felled(game, monster)) {
    const int unease = is_person(monster) ? unease_of_a_felling(game) : 0;
    return {unease > 0 ? fmt::format("fell {} (dead; alarm {} sooner)", name, unease)
                       : "fell " + name};
  }
  return {fmt::format("hit {} for {}", name, damage), as_heard(game, kBrawlNoise)};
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
  const bool is_heedless = is_off_guard(game, monster) || is_cowering(game, monster) ||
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
  return is_a(game, Calling::Cutpurse) ? Cost::Free : Cost::Turn;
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
  if (monster != nullptr && hero_sees(game, *monster) &&
      (within_reach(game, game.hero, *monster) || is_struck_from_rock(game, *monster)))
    return view_of_meeting(game, *monster);
  if (const Fixture* fixture = fixture_of(terrain)) return {std::string(fixture->verb)};
  if (const std::optional<StepView> work = view_of_labour(game, to)) return *work;
  if (const std::optional<StepView> leap = view_of_vault(game, dir)) return *leap;
  if (!would_tread(game, dir)) return {};
  return {.noise = noise_of_step_onto(game, to), .toll = toll_at(game, to)};
}

std::optional<Cost> bump(Game& game, Dir dir) {
  const Pos to = game.hero.pos + dir;
  if (const Fixture* fixture = fixture_of(game.level.terrain[to])) return fixture->work(game, to);
  if (const std::optional<Cost> cost = labour(game, to)) return cost;
  if (const std::optional<Cost> cost = vault(game, dir)) return cost;
  Monster* other = monster_at(game.level, to);
  if (other != nullptr && is_struck_from_rock(game, *other)) {
    deal_blow(game, game.hero, *other);
    return Cost::Turn;
  }
  if (other == nullptr || !steps_aside(game, *other)) return std::nullopt;
  change_places(game, *other);
  return Cost::Turn;
}

}  // namespace rl::heist
