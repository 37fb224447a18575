#include "content/tables.hpp"
#include "engine/combat/damage.hpp"
#include "engine/combat/melee.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/random_items.hpp"
#include "engine/monsters/locomotion.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/senses.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/goals.hpp"
#include "modes/classics.hpp"
#include "modes/maze_level.hpp"

namespace rl {
namespace {

constexpr ModeInfo kMazeInfo{
    .id = "maze",
    .title = "Maze",
    .tagline = "Maze after maze, until one gets you.",
    .opening =
        "Kill every enemy in the maze to open its stairs. They hear you from six steps away.",
    .help =
        "The mazes never end, and grow as you go down. Your score is 100 for each maze cleared, "
        "plus your gold.\n"
        "You move four ways. Walking into an enemy is an exchange of blows, yours first. Each "
        "deals from 0 up to its damage less one. Step next to an enemy and it gets a free blow, "
        "so wait, and let it come to you.\n"
        "Enemies hunt you from six steps of path away. The dead drop gold, weapons and salves. A "
        "salve heals a quarter of your HP, and stays where it lies until you need that much.",
    .victory = "Out of the maze",
    .defeat = "Lost in the maze",
    .features = {.stairs = true, .exploring = true},
    .presentation = {.status_below = true},
    .version = kClassicVersion,
    .classic = true};

constexpr int kEndless = 9999;
constexpr int kHearing = 6;
constexpr int kMazeHp = 30;
constexpr int kHpPerMaze = 4;
constexpr int kFistDamage = 3;
constexpr int kSalvesToHeal = 4;
constexpr int kSalveChance = 38;
constexpr int kWeaponChance = 25;

Distances steps_from_hero(const Game& game, int limit) {
  return flood(
      game.level.terrain.size(), game.hero.pos,
      [&](Pos from, Dir dir) {
        return !is_diagonal(dir) && can_walk(game.level.terrain, from, dir);
      },
      limit);
}

int damage_of(const Game& game, const Creature& creature) {
  if (creature.is_hero()) {
    const Item* weapon = equipped(creature, Category::Weapon);
    return weapon != nullptr ? weapon->kind->damage.most() : kFistDamage;
  }
  int damage = 0;
  for (const Dice blow : creature.kind->attacks) damage += blow.most();
  // The table of enemies runs out, but the mazes do not.
  return damage + std::max(0, game.depth - kLastNewEnemy);
}

Prospect prospect_of_swing(const Game& game, const Creature& attacker,
                           const Creature& /*defender*/) {
  const int most = std::max(1, damage_of(game, attacker)) - 1;
  return {1, 100 * most / (most + 1), std::min(1, most), most};
}

void swing(Game& game, Creature& attacker, Creature& defender) {
  const int damage = game.rng.below(std::max(1, damage_of(game, attacker)));
  announce_blow(game, attacker, defender, damage > 0 ? std::optional(damage) : std::nullopt);
  harm(game, defender, damage, {&attacker});
}

void exchange_blows(Game& game, Creature& attacker, Creature& defender) {
  swing(game, attacker, defender);
  if (!defender.is_alive()) return;
  swing(game, defender, attacker);
  if (Monster* monster = as_monster(defender)) monster->spent = true;
}

void hunt_by_ear(Game& game, Monster& monster) {
  if (is_helpless(monster)) return;
  const bool near = distance(monster.pos, game.hero.pos) <= kHearing;
  const Distances steps = near ? steps_from_hero(game, kHearing) : Distances();
  const int here = steps.value_or(monster.pos, kUnreached);
  const bool hears = here <= kHearing;
  if (hears && monster.mood != Mood::Angered && !hero_sees(game, monster))
    say(game, "You hear something coming.", Tone::Bad);
  monster.mood = hears ? Mood::Angered : Mood::Resting;
  monster.noticed = hears ? Noticed::Hero : Noticed::Nothing;
  if (!hears) return;
  if (here == 1) return swing(game, monster, game.hero);
  for (const Dir dir : kStraightDirs) {
    if (steps[monster.pos + dir] < here && try_step(game, monster, dir)) return;
  }
}

Item roll_loot(Game& game) {
  const ItemKind* better = std::find_if(kMazeItems, kMazeSalve, [&](const ItemKind& weapon) {
    return weapon.damage.most() > damage_of(game, game.hero);
  });
  // About one weapon to a maze, and likelier the longer the hero has gone without.
  const int overdue = game.depth + 1 - static_cast<int>(better - kMazeItems);
  if (better != kMazeSalve && game.rng.percent(kWeaponChance * overdue)) return {.kind = better};
  if (game.rng.percent(kSalveChance)) return {.kind = kMazeSalve};
  return {&item_kind(game.rules->content, "gold"), game.rng.between(5, 15) * game.depth};
}

void drop_loot(Game& game, const Monster& slain) {
  put_down(game, roll_loot(game), slain.pos);
  const int left = monsters_left(game.level);
  if (left > 0) say(game, fmt::format("{} to go.", left));
}

// A corridor leaves no way round a salve, so one that would be partly wasted is left lying.
void apply_salve(Game& game, Item& salves) {
  Hero& hero = game.hero;
  const int healing = hero.max_hp / kSalvesToHeal;
  if (hero.hp + healing > hero.max_hp)
    return say(game, fmt::format("You leave the salve until you need its {} HP.", healing));
  hero.hp += healing;
  --salves.count;
  say(game, fmt::format("The salve heals you for {}.", healing), Tone::Good);
}

void keep_if_better(Game& game, Item weapon) {
  const int damage = weapon.kind->damage.most();
  if (damage <= damage_of(game, game.hero))
    return say(game, fmt::format("The {} is no better than your own weapon.", weapon.kind->name));
  say(game, fmt::format("You take up the {}: damage {}.", weapon.kind->name, damage), Tone::Good);
  std::erase_if(game.hero.pack,
                [](const Item& held) { return held.kind->category == Category::Weapon; });
  weapon.equipped = weapon.known = true;
  note(game, {Happening::Kind::Take, {.item = weapon.kind}});
  add_to_pack(game.hero, weapon);
}

void take_loot(Game& game) {
  // Taking an amulet can kill a monster, and so add to the list.
  for (std::size_t i = 0; i < game.level.items.size(); ++i) {
    if (game.level.items[i].pos != game.hero.pos) continue;
    Item item = game.level.items[i].item;
    if (item.kind == kMazeSalve) {
      apply_salve(game, item);
    } else if (item.kind->category == Category::Weapon) {
      keep_if_better(game, item);
      item.count = 0;
    } else if (give_to_hero(game, item)) {
      item.count = 0;
    }
    game.level.items[i].item.count = item.count;
  }
  game.level.items.erase_if([](const FloorItem& lying) { return lying.item.count == 0; });
}

void open_stairs_when_clear(Game& game) {
  Terrain& exit = game.level.terrain[game.level.exit];
  if (exit == Terrain::StairsDown || game.is_level_file() || game.depth == game.deepest ||
      monsters_left(game.level) > 0)
    return;
  exit = game.memory.map[game.level.exit] = Terrain::StairsDown;
  const std::string where = game.hero.pos == game.level.exit
                                ? "at your feet"
                                : fmt::format("to the {}", bearing(game.hero.pos, game.level.exit));
  say(game, fmt::format("The maze is clear. Stairs open {}.", where), Tone::Good);
}

void outfit_with_knife(Game& game) {
  game.hero.hp = game.hero.max_hp = kMazeHp;
  add_to_pack(game.hero, {.kind = kMazeItems, .known = true, .equipped = true});
}

void toughen(Game& game) {
  if (game.depth == 1 || game.is_level_file()) return;
  game.hero.max_hp += kHpPerMaze;
  game.hero.hp += kHpPerMaze;
}

int maze_score(const Game& game) { return 100 * (game.depth - 1) + game.hero.gold; }

std::vector<Gauge> maze_gauges(const PlayerView& view) {
  const auto weapon = std::find_if(
      view.pack.begin(), view.pack.end(),
      [](const PackItemView& item) { return item.equipped && item.category == Category::Weapon; });
  return {{"HP", "HP", view.hero.hp, view.hero.max_hp, Gauge::Kind::Health},
          {.label = "Weapon",
           .short_label = "W",
           .text = weapon != view.pack.end() ? weapon->name : "fists"},
          {"Gold", "$", view.hero.gold, std::nullopt, Gauge::Kind::Gold},
          {"Depth", "D", view.depth}};
}

std::vector<Diagram> maze_diagrams(const Game& game) {
  Diagram distances{.title = "Steps from you. Enemies hunt within six."};
  const Distances steps = steps_from_hero(game, kUnreached - 1);
  for (const Pos cell : steps.bounds()) {
    if (steps[cell] == kUnreached || steps[cell] == 0) continue;
    distances.marks.push_back({cell,
                               {static_cast<char>('0' + steps[cell] % 10),
                                steps[cell] <= kHearing ? Hue::Red : Hue::Blue}});
  }
  if (game.is_level_file()) return {distances};

  Diagram carving{.title = "How this maze was carved", .stepwise = true};
  for (const Pos cell : order_of_carving(game.seed, game.depth))
    carving.marks.push_back({cell, {'.', Hue::Yellow}});
  return {distances, carving};
}

}  // namespace

const Ruleset& maze_rules() {
  static const Ruleset kRules{.info = kMazeInfo,
                              .content = classic_content(),
                              .own_monsters = kMazeEnemies,
                              .own_items = kMazeItems,
                              .deepest = kEndless,
                              .build_level = maze_level,
                              .outfit_hero = outfit_with_knife,
                              .on_arrival = toughen,
                              .on_step = take_loot,
                              .melee = exchange_blows,
                              .prospect = prospect_of_swing,
                              .monster_turn = hunt_by_ear,
                              .end_turn = open_stairs_when_clear,
                              .score = maze_score,
                              .gauges = maze_gauges,
                              .on_kill = drop_loot,
                              .diagrams = maze_diagrams};
  return kRules;
}

}  // namespace rl
