#include "content/level_file/adventure.hpp"
#include "engine/actions/bribes.hpp"
#include "engine/actions/movement.hpp"
#include "engine/combat/odds.hpp"
#include "engine/monsters/ai.hpp"
#include "engine/monsters/awareness.hpp"
#include "engine/monsters/locomotion.hpp"
#include "engine/perception/narration.hpp"
#include "modes/classics.hpp"
#include "modes/tutorial_levels.hpp"

namespace rl {
namespace {

constexpr int kPupilHp = 30;
constexpr int kOutOfTheWay = 3;

ModeInfo tutorial_info() {
  return {.id = "tutorial",
          .title = "Tutorial",
          .tagline = "New here? Learn to play in five minutes.",
          .opening = "Welcome. Five short lessons lie ahead.",
          .help =
              "You are the @, and letters are other creatures. Nothing moves until you do.\n"
              "Step on each sign (|) to read what to do next. The way on is always to the right.\n"
              "Walk into a monster to attack it, and over a thing to pick it up. If your HP falls "
              "to 0, you die.",
          .victory = "You are ready",
          .defeat = "A lesson learned",
          .leads_to = "descent",
          .features = descent_rules().info.features,
          .version = kClassicVersion,
          .classic = true};
}

Level lesson(const Ruleset& rules, std::uint64_t seed, int depth) {
  Rng rng = Rng::stream(seed, "lesson", depth);
  return level_file::lone_level(**level_file::read_stored(kTutorialLevels[depth - 1], rules), rng);
}

void outfit_pupil(Game& game) {
  descent_rules().outfit_hero(game);
  game.hero.hp = game.hero.max_hp = kPupilHp;
}

// So that it can never stand between the hero and the stairs.
void leave_for_good(Game& game, Monster& monster) {
  // Two steps to the hero's one, so that nobody walks into its back.
  int steps = 0;
  while (steps < 2 && flee(game, monster)) ++steps;
  if (steps == 2 && distance(monster.pos, game.hero.pos) <= kOutOfTheWay) return;
  tell(game, monster, "", "is gone, and the way is clear");
  show_departure(game, monster);
  monster.hp = 0;
}

// Unlike those of Descent, a greedy monster here waits for the hero and asks before it strikes. It
// asks again of a hero who is close to death.
void take_turn_gently(Game& game, Monster& monster) {
  if (!has(monster, Trait::Greedy) || is_helpless(monster)) return take_turn(game, monster);
  if (monster.bribed) return leave_for_good(game, monster);
  if (game.hero.hp <= game.hero.max_hp / 2) monster.has_offered = false;
  if (!could_offer_bribe(game, monster, 1)) return take_turn(game, monster);

  if (within_reach(game, monster, game.hero)) {
    provoke(game, monster, game.hero);
    offer_bribe(game, monster, odds_of_winning(game, monster));
  } else if (monster.mood == Mood::Angered) {
    take_turn(game, monster);
  }
}

void end_turn_well_fed(Game& game) {
  game.hero.nutrition = Hero{}.nutrition;
  descent_rules().end_turn(game);
}

// A sign explains "Level 1/0", and the signs of a released game cannot change.
std::vector<Gauge> gauges_as_taught(const PlayerView& view) {
  std::vector<Gauge> figures = descent_rules().gauges(view);
  if (view.chapter) return figures;
  figures.pop_back();
  figures.back().second = view.hero.xp;
  return figures;
}

Ruleset descent_made_gentle() {
  Ruleset rules = descent_rules();
  rules.gauges = gauges_as_taught;
  rules.info = tutorial_info();
  rules.own_monsters = kTutorialMonsters;
  rules.deepest = std::size(kTutorialLevels);
  rules.goal = Goal::Exit;
  rules.build_level = lesson;
  rules.outfit_hero = outfit_pupil;
  rules.on_arrival = [](Game& game) { game.hero.hp = game.hero.max_hp; };
  rules.monster_turn = take_turn_gently;
  rules.end_turn = end_turn_well_fed;
  rules.climb = nullptr;
  return rules;
}

}  // namespace

const Ruleset& tutorial_rules() {
  static const Ruleset kRules = descent_made_gentle();
  return kRules;
}

}  // namespace rl
