#include "content/tables.hpp"
#include "engine/actions/bribes.hpp"
#include "engine/actions/movement.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/odds.hpp"
#include "engine/items/pack.hpp"
#include "engine/monsters/locomotion.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/world/goals.hpp"
#include "engine/world/ground.hpp"
#include "engine/world/phasing.hpp"
#include "engine/world/placement.hpp"
#include "modes/classics.hpp"
#include "modes/hoard_level.hpp"

namespace rl {
namespace {

constexpr ModeInfo kHoardInfo{
    .id = "hoard",
    .title = "Hoard",
    .tagline = "Feel your way to all the gold, as in 1979.",
    .opening = "Take all the gold. Every step tires you, and some rooms have no door.",
    .help =
        "After Brian Sawyer's Dungeon, for the Commodore PET. Each room has one pile of gold and "
        "one monster. Take all the gold to win.\n"
        "You see only the cells next to you. Every step costs a little HP, and standing still on "
        "open ground heals. Phasing floats you through rock, for 2 HP more a step.\n"
        "Your power is your HP plus your experience. In a round of combat each side deals a "
        "quarter to three quarters of its power. Monsters cannot pass doors, and heal at once if "
        "you shake them off. One that has the upper hand may leave for half your gold.\n"
        "Your score is your gold, doubled if you win.",
    .victory = "The hoard is yours",
    .defeat = "The hoard keeps you",
    .features = {.diagonals = true, .phasing = true, .exploring = true, .tiring_steps = true},
    .presentation = {.ticker = true,
                     .shift_phases = true,
                     .rests_by_itself = true,
                     .ends_on_map = true},
    .version = kClassicVersion,
    .classic = true};

constexpr int kStartingHp = 50;
constexpr int kStepCost = 15;    // In hundredths of an HP.
constexpr int kFloatCost = 200;  // On top of that.
constexpr int kFirstDoubling = 10;
constexpr int kMostExperience = 1000000;
constexpr int kMightiest = 9'000'000;  // In HP. A save holds little more.
constexpr int kLosingOdds = 25;        // Below these, the monster has the upper hand.
constexpr int kWaitsToHeal = 25;
constexpr int kLeash = 4;

int power_of(const Creature& creature) {
  return creature.hp + (creature.is_hero() ? as_hero(creature)->xp : 0);
}

Prospect prospect_at(int power) {
  return {1, 100, std::max(1, power / 4), std::max(1, power * 3 / 4)};
}

Prospect prospect_by_power(const Game& /*game*/, const Creature& attacker,
                           const Creature& /*defender*/) {
  return prospect_at(power_of(attacker));
}

int roll_damage(int power, Rng& rng) {
  const Prospect prospect = prospect_at(power);
  return rng.between(prospect.least, prospect.most);
}

// Both sides deal at once, from their power as the round begins.
struct Round {
  int dealt;
  int taken;
};

Round roll_round(int hero_power, int monster_power, Rng& rng) {
  const int dealt = roll_damage(hero_power, rng);
  return {dealt, roll_damage(monster_power, rng)};
}

int hoard_odds(const Hero& hero, const Monster& monster) {
  return odds_by_trial([&](Rng& rng) {
    int hero_hp = hero.hp;
    for (int monster_hp = monster.hp; monster_hp > 0 && hero_hp > 0;) {
      const Round round = roll_round(hero_hp + hero.xp, monster_hp, rng);
      monster_hp -= round.dealt;
      hero_hp -= round.taken;
    }
    return hero_hp > 0;
  });
}

bool could_ask_for_gold(const Game& game, const Monster& monster) {
  return could_offer_bribe(game, monster, 1) && hoard_odds(game.hero, monster) < kLosingOdds;
}

void spend_strength(Game& game, int hundredths) {
  Hero& hero = game.hero;
  hero.weariness += hundredths;
  const int whole = hero.weariness / 100;
  hero.weariness %= 100;
  if (whole > 0) harm(game, hero, whole, {.cause = "exhaustion"});
}

void size_up(Game& game, Monster& monster) {
  if (monster.noticed == Noticed::Nothing) {
    monster.hp = monster.max_hp = monster.kind->hp.value_or(
        std::clamp(power_of(game.hero) * monster.kind->level / kLevelOfAnEqual, 1, kMightiest));
    say(game, fmt::format("{} with {} HP is near!", with_article(*monster.kind), monster.hp),
        Tone::Bad);
  }
  monster.mood = Mood::Angered;
  monster.noticed = Noticed::Hero;
}

void announce_gold(Game& game) {
  for (const FloorItem& lying : game.level.items) {
    const bool unseen = game.memory.map[lying.pos] == Terrain::Unknown;
    if (unseen && distance(lying.pos, game.hero.pos) == 1 &&
        lying.item.kind->category == Category::Gold) {
      say(game, "Gold is near!", Tone::Good);
    }
  }
}

// Without this, the last sealed room could be found only by combing all the rock.
void point_to_more_gold(Game& game) {
  const Pos hero = game.hero.pos;
  std::optional<Pos> nearest;
  for (const FloorItem& lying : game.level.items) {
    if (lying.item.kind->category != Category::Gold || lying.pos == hero) continue;
    if (!nearest || distance(lying.pos, hero) < distance(*nearest, hero)) nearest = lying.pos;
  }
  if (!nearest) return;
  say(game, fmt::format("{} to go. You smell gold to the {}.",
                        counted(hoards_left(game.level), "pile"), bearing(hero, *nearest)));
}

void tire_and_gather(Game& game) {
  spend_strength(game, kStepCost + (is_in_rock(game, game.hero) ? kFloatCost : 0));
  if (game.status != Status::Playing) return;
  announce_gold(game);
  const int purse = game.hero.gold;
  pick_up_in_passing(game);
  if (game.hero.gold > purse) point_to_more_gold(game);
}

void catch_breath(Game& game) {
  Hero& hero = game.hero;
  if (is_in_rock(game, hero)) return say(game, "There is no rest inside rock.");
  hero.hp = std::min(hero.max_hp, hero.hp + std::max(1, hero.max_hp / kWaitsToHeal));
  if (hero.hp == hero.max_hp) hero.weariness = 0;
}

bool can_stand_on(const Game& game, Pos cell) {
  const Terrain terrain = game.level.terrain[cell];
  return is_ground(terrain) && terrain != Terrain::Door && !is_occupied(game, cell);
}

void get_behind_hero(Game& game, Monster& monster) {
  const Pos hero = game.hero.pos;
  std::vector<Pos> cells = {hero + (hero - monster.pos)};
  // A hero in a doorway has nothing behind that a monster may reach.
  if (!can_stand_on(game, cells[0]) || game.level.terrain[hero] == Terrain::Door) {
    cells.clear();
    for (const Dir dir : kAllDirs) {
      if (can_walk(game.level.terrain, monster.pos, dir) && can_stand_on(game, monster.pos + dir))
        cells.push_back(monster.pos + dir);
    }
  }
  if (!cells.empty()) step_onto(game, monster, game.rng.pick(cells));
}

void fight_round(Game& game, Creature& attacker, Creature& defender) {
  Monster& monster = *as_monster(attacker.is_hero() ? defender : attacker);
  Hero& hero = game.hero;
  size_up(game, monster);
  const Round round = roll_round(power_of(hero), power_of(monster), game.rng);
  if (hero_sees(game, monster)) game.events.emplace_back(Clash{hero.pos, monster.pos});
  say(game, fmt::format("You deal {} to {}, and take {}.", round.dealt, name_of(game, monster),
                        round.taken));
  harm(game, hero, round.taken, {&monster});
  if (game.status != Status::Playing) return;
  harm(game, monster, round.dealt, {&hero});
  if (!monster.is_alive()) return;
  get_behind_hero(game, monster);
  monster.spent = attacker.is_hero() && !could_ask_for_gold(game, monster);
}

void chase_or_recover(Game& game, Monster& monster) {
  const Pos hero = game.hero.pos;
  if (distance(monster.pos, hero) <= kLeash && step_toward(game, monster, hero)) return;
  monster.mood = Mood::Resting;
  monster.hp = monster.max_hp;
}

void keep_the_hoard(Game& game, Monster& monster) {
  if (is_helpless(monster)) return;
  if (monster.bribed) {
    monster.hp = 0;  // It leaves for good, and the bribe goes with it.
  } else if (monster.mood != Mood::Angered) {
    if (distance(monster.pos, game.hero.pos) == 1) size_up(game, monster);
  } else if (!within_reach(game, monster, game.hero)) {
    chase_or_recover(game, monster);
  } else if (could_ask_for_gold(game, monster)) {
    offer_bribe(game, monster, hoard_odds(game.hero, monster));
  } else {
    fight_round(game, monster, game.hero);
  }
}

void look_for_neighbours(Game& game) {
  announce_gold(game);
  for (Monster& monster : game.level.monsters) {
    if (distance(monster.pos, game.hero.pos) == 1 && !stands_apart(monster)) size_up(game, monster);
  }
}

void grow_on_kill(Game& game, const Monster& slain) {
  Hero& hero = game.hero;
  hero.xp = std::min(hero.xp + slain.max_hp, kMostExperience);
  while (hero.xp >= kFirstDoubling << (hero.level - 1)) {
    const int growth = (kFirstDoubling << (hero.level - 1)) / 2;
    ++hero.level;
    hero.max_hp += growth;
    hero.hp += growth;
    say(game, fmt::format("Your experience has doubled, and your HP rises to {}.", hero.max_hp),
        Tone::Good);
  }
}

int hoard_score(const Game& game) { return game.hero.gold * (game.status == Status::Won ? 2 : 1); }

std::vector<Gauge> hoard_gauges(const PlayerView& view) {
  const HeroView& hero = view.hero;
  return {{"HP", "HP", hero.hp, hero.max_hp, Gauge::Kind::Health},
          {"Experience", "Exp", hero.xp},
          {"Gold", "$", hero.gold, std::nullopt, Gauge::Kind::Gold}};
}

}  // namespace

const Ruleset& hoard_rules() {
  static const Ruleset kRules{
      .info = kHoardInfo,
      .content = classic_content(),
      .own_monsters = kHoardMonsters,
      .sight = Sight::Adjacent,
      .goal = Goal::Gold,
      .doors_bar_monsters = true,
      .own_phasing_toll = kFloatCost / 100,
      .build_level = hoard_level,
      .outfit_hero = [](Game& game) { game.hero.hp = game.hero.max_hp = kStartingHp; },
      .on_arrival = look_for_neighbours,
      .on_step = tire_and_gather,
      .on_wait = catch_breath,
      .melee = fight_round,
      .prospect = prospect_by_power,
      .monster_turn = keep_the_hoard,
      .score = hoard_score,
      .gauges = hoard_gauges,
      .on_kill = grow_on_kill};
  return kRules;
}

}  // namespace rl
