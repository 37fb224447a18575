#include <functional>

#include "base/sight.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/effects/effect.hpp"
#include "engine/monsters/awareness.hpp"
#include "engine/monsters/spawning.hpp"
#include "engine/perception/narration.hpp"
#include "engine/perception/noise.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/facts.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/placement.hpp"

namespace rl {
namespace {

constexpr int kLeastTeleport = 12;
constexpr int kLightRadius = 12;
constexpr int kHoldRadius = 2;
constexpr int kDrainRadius = 8;

std::vector<Monster*> monsters_in_line(Game& game, int radius) {
  std::vector<Monster*> found;
  for (Monster& monster : game.level.monsters) {
    const bool near = distance(monster.pos, game.hero.pos) <= radius;
    if (monster.is_alive() && near && game.senses.in_line[monster.pos]) found.push_back(&monster);
  }
  return found;
}

bool borders_open_ground(const Grid<Terrain>& terrain, Pos cell) {
  return std::any_of(kAllDirs.begin(), kAllDirs.end(), [&](Dir dir) {
    return !kind_of(terrain.value_or(cell + dir, Terrain::Wall)).solid;
  });
}

}  // namespace

Outcome Teleport::apply(const Cast& cast) const {
  const std::optional<Pos> to = free_cell_away_from(cast.game, cast.target.pos, kLeastTeleport);
  if (!to) return Outcome::Unnoticed;
  const bool seen =
      tell(cast.game, cast.target, "The world blinks, and you are elsewhere.", "vanishes");
  show_departure(cast.game, cast.target);
  end_condition(cast.game, cast.target, Condition::Trapped);
  cast.target.pos = *to;
  return obvious_if(seen);
}

Outcome Beckon::apply(const Cast& cast) const {
  if (cast.user == nullptr) return Outcome::Unnoticed;
  const std::optional<Pos> to = free_cell_near(cast.game, cast.user->pos);
  if (!to) return Outcome::Unnoticed;
  end_condition(cast.game, cast.target, Condition::Trapped);
  cast.target.pos = *to;
  return obvious_if(
      tell(cast.game, cast.target, "You are pulled through the air.", "appears at your side"));
}

Outcome Fall::apply(const Cast& cast) const {
  Game& game = cast.game;
  if (cast.target.is_hero() && game.depth == game.deepest) return Outcome::Unnoticed;
  const bool seen =
      tell(game, cast.target, "You fall to the level below.", "falls out of sight", Tone::Bad);
  if (Monster* monster = as_monster(cast.target)) {
    show_departure(game, *monster);
    remove_monster(game, *monster);
  } else {
    game.next_depth = game.depth + 1;
    game.next_cell = kNoSymbol;
  }
  return obvious_if(seen);
}

Outcome Release::apply(const Cast& cast) const {
  release(cast.game, cloud, cast.target.pos);
  if (!hero_sees(cast.game, cast.target.pos)) return Outcome::Unnoticed;
  say(cast.game, fmt::format("{} billows out.", kind_of(cloud).name), Tone::Bad);
  return Outcome::Obvious;
}

Outcome Clamour::apply(const Cast& cast) const {
  make_noise(cast.game, cast.target.pos, loudness, Noise::Kind::Alarm);
  say(cast.game, "A bell clangs through the passages.", Tone::Bad);
  return Outcome::Obvious;
}

Outcome MapLevel::apply(const Cast& cast) const {
  if (!cast.target.is_hero()) return Outcome::Unnoticed;
  Grid<Terrain>& terrain = cast.game.level.terrain;
  for (const Pos cell : terrain.bounds()) {
    if (terrain[cell] == Terrain::SecretDoor) terrain[cell] = Terrain::Door;
  }
  for (const Pos cell : terrain.bounds()) {
    if (borders_open_ground(terrain, cell)) cast.game.memory.map[cell] = terrain[cell];
  }
  for (Trap& trap : cast.game.level.traps) trap.found = true;
  say(cast.game, "A map of the level draws itself in your mind.", Tone::Good);
  return Outcome::Obvious;
}

Outcome Detect::apply(const Cast& cast) const {
  if (!cast.target.is_hero()) return Outcome::Unnoticed;
  const auto is_sought = [&](const FloorItem& lying) {
    return quarry == Food ? lying.item.kind->category == Category::Food : is_magical(lying.item);
  };
  std::vector<FloorItem> found = cast.game.level.items.all();
  for (const Monster& monster : cast.game.level.monsters) {
    for (const Item& item : monster.pack) found.push_back({item, monster.pos});
  }
  std::erase_if(found, std::not_fn(is_sought));
  if (found.empty()) return Outcome::Unnoticed;

  std::vector<FloorItem>& remembered = cast.game.memory.items;
  std::erase_if(remembered, is_sought);
  remembered.insert(remembered.end(), found.begin(), found.end());
  say(cast.game,
      quarry == Food ? "You smell food, and know where it lies."
                     : "You sense magic, and know where it lies.",
      Tone::Good);
  return Outcome::Obvious;
}

Outcome LightUp::apply(const Cast& cast) const {
  Level& level = cast.game.level;
  cast_sight(
      cast.target.pos, kLightRadius, [&](Pos cell) { return kind_of(level.terrain[cell]).opaque; },
      [&](Pos cell) { level.lamplit[cell] = true; });
  if (has(cast.game.hero, Condition::Blind)) return Outcome::Unnoticed;
  say(cast.game, "A steady light fills the place.", Tone::Good);
  return Outcome::Obvious;
}

Outcome CreateMonster::apply(const Cast& cast) const {
  Game& game = cast.game;
  const std::optional<Pos> cell = free_cell_near(game, cast.target.pos);
  const MonsterKind* kind = pick_monster(game.rules->content.monsters, game.depth, game.rng);
  if (!cell || kind == nullptr) return Outcome::Unnoticed;
  if (is_adventure(game) && game.level.monsters.size() >= kMostMonsters) return Outcome::Unnoticed;
  Monster& monster = game.level.monsters.emplace_back(new_monster(game, *kind, *cell));
  monster.mood = Mood::Resting;
  if (!hero_sees(game, monster)) return Outcome::Unnoticed;
  say(game, fmt::format("The air thickens into {}.", with_article(apparent_kind(game, monster))),
      Tone::Bad);
  return Outcome::Obvious;
}

Outcome Aggravate::apply(const Cast& cast) const {
  say(cast.game, "A shriek rings through the level, and everything on it wakes.", Tone::Bad);
  for (Monster& monster : cast.game.level.monsters) {
    if (!stands_apart(monster) && are_enemies(monster, cast.game.hero))
      provoke(cast.game, monster, cast.game.hero);
  }
  return Outcome::Obvious;
}

Outcome HoldNearby::apply(const Cast& cast) const {
  bool noticed = false;
  for (Monster* monster : monsters_in_line(cast.game, kHoldRadius)) {
    noticed = begin_condition(cast.game, *monster, Condition::Held, kForGood) || noticed;
  }
  return obvious_if(noticed);
}

Outcome DrainLife::apply(const Cast& cast) const {
  const std::vector<Monster*> victims = monsters_in_line(cast.game, kDrainRadius);
  Creature& user = cast.target;
  if (victims.empty() || user.hp < 2) return Outcome::Unnoticed;
  user.hp /= 2;
  say(cast.game, "Half your life pours out through the wand.", Tone::Bad);
  const Hurt share{{.plus = std::max(1, user.hp / static_cast<int>(victims.size()))}, "the drain"};
  for (Monster* victim : victims) share.apply({cast.game, *victim, &user, cast.cause});
  return Outcome::Obvious;
}

Outcome Remark::apply(const Cast& cast) const {
  if (!cast.target.is_hero()) return Outcome::Unnoticed;
  say(cast.game, std::string(cast.game.rng.pick(split(lines, '\n'))));
  return Outcome::Obvious;
}

}  // namespace rl
