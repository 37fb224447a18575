#include "base/text.hpp"
#include "content/levels/dungeon.hpp"
#include "content/tables.hpp"
#include "engine/combat/experience.hpp"
#include "engine/combat/melee.hpp"
#include "engine/items/equipment.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/random_items.hpp"
#include "engine/monsters/ai.hpp"
#include "engine/monsters/spawning.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/noise.hpp"
#include "engine/world/hunger.hpp"
#include "engine/world/phasing.hpp"
#include "engine/world/secrets.hpp"
#include "modes/classics.hpp"
#include "modes/descent_climb.hpp"

namespace rl {
namespace {

constexpr ModeInfo kInfo{
    .id = "descent",
    .title = "Descent",
    .tagline = "Twenty-six levels of light, noise and gold.",
    .opening = "You light your rush and step into the dark. The Amulet lies 26 levels down.",
    .help =
        "Go down 26 levels, take the Amulet and climb out. Gold is your score.\n"
        "Light: lit, you are seen from afar. Veiled and in the dark, you are seen only from the "
        "next cell. A blow or shot on an unaware monster always hits, for triple damage.\n"
        "Noise: monsters come to look at what they hear. Tread softly, or throw something to draw "
        "them off.\n"
        "Gold: a greedy monster that is winning may leave for half your purse. More lies sealed in "
        "the rock, which you can phase through for a tenth of your HP a turn.\n"
        "Potions, scrolls, rings and wands look different in every game. Try them to learn what "
        "they are. The way down is never hidden, but other doors may be.",
    .victory = "Daylight",
    .defeat = "Rest in peace",
    .features = {.diagonals = true,
                 .phasing = true,
                 .stealth = true,
                 .pack = true,
                 .secrets = true,
                 .stairs = true,
                 .exploring = true},
    .version = kClassicVersion,
    .classic = true};

void outfit_hero(Game& game) {
  Hero& hero = game.hero;
  hero.hp = hero.max_hp = 12;
  const Content& content = game.rules->content;
  const Item kit[] = {{.kind = &item_kind(content, "weapon.mace"),
                       .bonus = 1,
                       .damage_bonus = 1,
                       .known = true,
                       .equipped = true},
                      {.kind = &item_kind(content, "armour.studded_leather"),
                       .bonus = 1,
                       .known = true,
                       .equipped = true},
                      {.kind = &item_kind(content, "weapon.short_bow"), .bonus = 1, .known = true},
                      {.kind = &item_kind(content, "weapon.arrow"),
                       .count = game.rng.between(25, 39),
                       .known = true},
                      {.kind = &item_kind(content, "food.ration")}};
  for (const Item& item : kit) add_to_pack(hero, item);
}

void warn_of_strays(Game& game) {
  const auto is_stray = [&](const Monster& monster) {
    return monster.kind->first_depth > game.depth && monster.mood == Mood::Resting;
  };
  const auto& monsters = game.level.monsters;
  const auto stray = std::find_if(monsters.begin(), monsters.end(), is_stray);
  if (game.is_level_file() || stray == monsters.end()) return;
  say(game,
      fmt::format("{} from deeper down is resting on this level. Tread softly.",
                  with_article(stray->kind->name)),
      Tone::Bad);
}

void on_arrival(Game& game) {
  wake_level_for_amulet(game);
  warn_of_strays(game);
}

void on_step(Game& game) {
  make_noise(game, game.hero.pos, noise_of_step(game), Noise::Kind::Step);
  sense_vaults(game);
  pick_up_in_passing(game);
}

void end_turn(Game& game) {
  if (is_in_rock(game, game.hero)) {
    pay_phasing_toll(game);
  } else {
    heal_with_time(game);
  }
  if (game.status != Status::Playing) return;
  work_rings(game);
  glance_about(game);
  // A drawn level has just the monsters that its author put there.
  if (game.goal == Goal::None && !game.is_level_file()) {
    admit_wanderers_over_time(game);
    send_pursuers(game);
  }
  digest(game);
}

int score(const Game& game) {
  int total = game.hero.gold;
  if (game.status == Status::Died) return total - total / 10;
  if (game.status != Status::Won) return total;
  for (const Item& item : game.hero.pack) total += std::min(value_of(item), INT32_MAX - total);
  return total;
}

std::vector<Gauge> gauges(const PlayerView& view) {
  const HeroView& hero = view.hero;
  // An adventure has levels of its own, and shows their names.
  const bool has_story = view.chapter.has_value();
  std::vector<Gauge> figures = {{has_story ? "Level" : "Depth", has_story ? "L" : "D", view.depth},
                                {"HP", "HP", hero.hp, hero.max_hp, Gauge::Kind::Health},
                                {"Str", "St", hero.strength, hero.max_strength},
                                {"Gold", "$", hero.gold, std::nullopt, Gauge::Kind::Gold},
                                {"Armour", "Ar", hero.armour},
                                {"Turn", "T", view.turn},
                                {has_story ? "Rank" : "Level", has_story ? "R" : "L", hero.level}};
  if (!has_story) figures.push_back({"Exp", "Exp", hero.xp});
  return figures;
}

}  // namespace

const Ruleset& descent_rules() {
  static const Ruleset kRules{.info = kInfo,
                              .content = classic_content(),
                              .deepest = kDungeonDepth,
                              .bribes_buy_the_mob = true,
                              .build_level = dungeon_of(level_kinds()),
                              .outfit_hero = outfit_hero,
                              .on_arrival = on_arrival,
                              .on_step = on_step,
                              .melee = strike,
                              .prospect = prospect_of_strike,
                              .monster_turn = take_turn,
                              .end_turn = end_turn,
                              .score = score,
                              .gauges = gauges,
                              .on_kill = gain_experience_for,
                              .climb = climb_with_amulet};
  return kRules;
}

}  // namespace rl
