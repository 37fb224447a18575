#include "content/tables.hpp"
#include "engine/actions/movement.hpp"
#include "engine/combat/damage.hpp"
#include "engine/items/pack.hpp"
#include "engine/monsters/locomotion.hpp"
#include "engine/perception/narration.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/goals.hpp"
#include "modes/arena_level.hpp"
#include "modes/classics.hpp"

namespace rl {
namespace {

constexpr ModeInfo kArenaInfo{
    .id = "arena",
    .title = "Arena",
    .tagline = "One room, one monster, one minute.",
    .opening = "Grab a sword (s) and kill the monster (M) before it kills you.",
    .help =
        "You move four ways. After each move the monster steps straight at you, diagonals too.\n"
        "Step on a sword to take it. When you meet, you kill the monster if you are armed, and it "
        "kills you if you are not.\n"
        "Win, and you may go on to harder rounds, where there are more monsters and each kill "
        "breaks your sword.",
    .victory = "You win",
    .defeat = "The monster wins",
    .presentation = {.ends_on_map = true},
    .version = kClassicVersion,
    .classic = true};

constexpr int kLastRound = 5;  // By then every sword is needed.

bool is_a_later_round(const Game& game) { return game.depth > 1 && !game.is_level_file(); }

bool is_armed(const Game& game) { return carries(game.hero, Category::Weapon); }

void disarm(Game& game) {
  std::erase_if(game.hero.pack,
                [](const Item& item) { return item.kind->category == Category::Weapon; });
}

void take_sword(Game& game) {
  CellList<FloorItem>& items = game.level.items;
  const auto sword = std::find_if(items.begin(), items.end(), [&](const FloorItem& lying) {
    return lying.pos == game.hero.pos && lying.item.kind->category == Category::Weapon;
  });
  if (sword == items.end()) return pick_up_in_passing(game);
  if (is_armed(game)) return say(game, "You already have a sword.");
  say(game, fmt::format("You take the {}.", sword->item.kind->name), Tone::Good);
  note(game, {Happening::Kind::Take, {.item = sword->item.kind}});
  add_to_pack(game.hero, sword->item);
  items.erase(sword);
}

void meet(Game& game, Creature& attacker, Creature& defender) {
  Creature& monster = attacker.is_hero() ? defender : attacker;
  if (!is_armed(game)) {
    say(game, fmt::format("{} catches you unarmed.", name_of(game, monster)), Tone::Bad);
    return harm(game, game.hero, game.hero.hp, {&monster});
  }
  show_blow(game, game.hero, monster, true);
  harm(game, monster, monster.hp, {&game.hero});
  if (!is_a_later_round(game) || monsters_left(game.level) == 0) return;
  disarm(game);
  say(game, "Your sword breaks. Find another!", Tone::Bad);
}

Prospect prospect_of_meeting(const Game& game, const Creature& attacker, const Creature& defender) {
  const bool wins = attacker.is_hero() == is_armed(game);
  return wins ? Prospect{1, 100, defender.hp, defender.hp} : Prospect{};
}

void step_straight_at_hero(Game& game, Monster& monster) {
  if (is_helpless(monster)) return;
  if (within_reach(game, monster, game.hero)) return meet(game, monster, game.hero);
  try_step(game, monster, *dir_toward(monster.pos, game.hero.pos));
}

void open_round(Game& game) {
  if (is_a_later_round(game)) disarm(game);
  for (Monster& monster : game.level.monsters) {
    if (stands_apart(monster)) continue;
    monster.mood = Mood::Angered;
    monster.noticed = Noticed::Hero;
  }
  if (is_a_later_round(game))
    say(game, fmt::format("Round {0}: {0} monsters, and each kill breaks your sword.", game.depth));
}

int arena_score(const Game& game) { return 100 * game.hero.xp; }

std::vector<Gauge> arena_gauges(const PlayerView& view) {
  return {
      {"Round", "R", view.depth},
      {.label = "Sword",
       .short_label = "Sword",
       .kind = Gauge::Kind::Gold,
       .text = !view.pack.empty() && view.pack[0].category == Category::Weapon ? "ready" : "none"},
      {"Kills", "K", view.hero.xp},
      {"Turn", "T", view.turn}};
}

}  // namespace

const Ruleset& arena_rules() {
  static const Ruleset kRules{
      .info = kArenaInfo,
      .content = classic_content(),
      .own_monsters = kArenaMonsters,
      .own_items = kArenaItems,
      .deepest = kLastRound,
      .sight = Sight::Everything,
      .goal = Goal::Monsters,
      .build_level = arena_level,
      .on_arrival = open_round,
      .on_step = take_sword,
      .melee = meet,
      .prospect = prospect_of_meeting,
      .monster_turn = step_straight_at_hero,
      .score = arena_score,
      .gauges = arena_gauges,
      .on_kill = [](Game& game, const Monster& /*slain*/) { ++game.hero.xp; }};
  return kRules;
}

}  // namespace rl
