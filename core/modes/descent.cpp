#include "content/levels/dungeon.hpp"
#include "content/tables.hpp"
#include "engine/combat.hpp"
#include "engine/experience.hpp"
#include "modes/modes.hpp"

namespace rl {
namespace {

constexpr ModeInfo kInfo{
    .id = "descent",
    .title = "Descent",
    .tagline = "Twenty-six levels of light, noise and gold.",
    .opening = "You light your rush and step into the dark. Find the stairs down.",
    .help =
        "Find the stairs on each level and go as deep as you can. Gold is your score.\n"
        "Walk into a monster to attack it. One at rest is easier to hit, and some leave you alone "
        "until you provoke them. Wounds heal slowly with time."};

void outfit_hero(Game& game) {
  game.hero.hp = game.hero.max_hp = 12;
  game.hero.armour = 4;
  game.hero.damage = {2, 4, 2};
}

int score(const Game& game) {
  const int gold = game.hero.gold;
  return game.status == Status::Died ? gold - gold / 10 : gold;
}

std::vector<Gauge> gauges(const PlayerView& view) {
  const HeroView& hero = view.hero;
  return {{"Depth", "D", view.depth},
          {"HP", "HP", hero.hp, hero.max_hp, Gauge::Kind::Health},
          {"Str", "St", hero.strength, hero.max_strength},
          {"Gold", "$", hero.gold, std::nullopt, Gauge::Kind::Gold},
          {"Armour", "Ar", hero.armour},
          {"Turn", "T", view.turn},
          {"Level", "L", hero.level, hero.xp}};
}

}  // namespace

const Mode& descent_mode() {
  static const Mode kMode{.info = kInfo,
                          .content = {monster_kinds(), item_kinds()},
                          .deepest = kDungeonDepth,
                          .build_level = dungeon_level,
                          .outfit_hero = outfit_hero,
                          .melee = strike,
                          .end_turn = heal_with_time,
                          .score = score,
                          .gauges = gauges};
  return kMode;
}

}  // namespace rl
