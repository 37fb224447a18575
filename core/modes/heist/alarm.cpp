#include "modes/heist/alarm.hpp"

#include <algorithm>

#include "engine/combat/conditions.hpp"
#include "engine/monsters/spawning.hpp"
#include "engine/perception/narration.hpp"
#include "engine/world/placement.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {
namespace {

constexpr int kTurnsPerAlarmStage = 150;
constexpr int kLastStage = 3;
constexpr int kGraceForPaying = 70;
constexpr int kElbowRoom = 8;

bool is_behind_gate(const Level& level, Pos cell) {
  return std::ranges::any_of(kStraightDirs,
                             [&](Dir dir) { return level.terrain[cell + dir] == Terrain::Gate; });
}

// By the nearer of the two ways in, but never at the hero's elbow. Null if there is no room.
Monster* send_in(Game& game, std::string_view id) {
  const Level& level = game.level;
  const Pos way_in = std::min(level.start, level.exit, [&](Pos one, Pos other) {
    const auto rank = [&](Pos cell) {
      const int gap = distance(cell, game.hero.pos);
      return std::pair(gap < kElbowRoom || is_behind_gate(level, cell), gap);
    };
    return rank(one) < rank(other);
  });
  const std::optional<Pos> cell = free_cell_near(game, way_in);
  if (!cell || level.monsters.size() >= kMostMonsters) return nullptr;
  Monster& monster =
      game.level.monsters.emplace_back(new_monster(game, monster_kind(*game.rules, id), *cell));
  monster.mood = Mood::Wandering;
  return &monster;
}

void wake_sleepers(Game& game) {
  say(game, "The house grows uneasy. Its sleepers wake.", Tone::Grave);
  for (Monster& monster : game.level.monsters) {
    if (is_watch(monster)) end_condition(game, monster, Condition::Asleep);
  }
}

bool is_among_the_gloam(const Game& game, Pos lamp) {
  return std::ranges::any_of(game.level.monsters, [&](const Monster& monster) {
    return is_gloam(monster) && distance(monster.post, lamp) <= 4;
  });
}

void rouse_house(Game& game) {
  say(game, "The house is roused. The lamps are relit, and a patrol comes in.", Tone::Grave);
  for (const Pos cell : inside_of(game.level)) {
    if (game.level.terrain[cell] == Terrain::ColdLamp && !is_among_the_gloam(game, cell))
      game.level.terrain[cell] = Terrain::Lamp;
  }
  for (const std::string_view id : {"watchman", "hound"}) {
    Monster* patrol = send_in(game, id);
    if (patrol == nullptr) continue;
    patrol->route = {game.level.exit, game.level.start};
    if (const std::optional<Pos> prize = cell_in(game, kPrizeCell))
      patrol->route.insert(id == "hound" ? patrol->route.end() - 1 : patrol->route.begin(), *prize);
  }
}

void send_bailiff(Game& game) {
  say(game, "Hue and cry! The Bailiff is in the house, and he knows where you are.", Tone::Grave);
  if (Monster* bailiff = send_in(game, "bailiff")) {
    bailiff->mood = Mood::Angered;
    bailiff->noticed = Noticed::Hero;
  }
}

}  // namespace

int alarm_stage(const Game& game) { return std::clamp(counter(game, kStage), 0, kLastStage); }

std::optional<int> turns_to_next_stage(const Game& game) {
  if (alarm_stage(game) == kLastStage) return std::nullopt;
  return std::max(1, (alarm_stage(game) + 1) * kTurnsPerAlarmStage - counter(game, kUnease));
}

void unsettle(Game& game, int turns, std::string_view news) {
  add_to(game, kUnease, turns);
  if (!news.empty()) say(game, std::string(news), Tone::Bad);
}

void raise_alarm(Game& game) {
  constexpr void (*kStages[])(Game&) = {wake_sleepers, rouse_house, send_bailiff};
  const auto hunts = [](const Monster& one) {
    return one.is_alive() && is_watch(one) && is_hunting(one);
  };
  unsettle(game, std::ranges::any_of(game.level.monsters, hunts) ? kUneaseOfATurnHunted : 1);
  const int stage = alarm_stage(game);
  if (stage == kLastStage || counter(game, kUnease) < (stage + 1) * kTurnsPerAlarmStage) return;
  set_counter(game, kStage, stage + 1);
  game.events.emplace_back(AlarmRaised{stage + 1});
  kStages[stage](game);
}

void put_off_bailiff(Game& game) {
  if (alarm_stage(game) < kLastStage) return;
  set_counter(game, kStage, kLastStage - 1);
  set_counter(game, kUnease, kLastStage * kTurnsPerAlarmStage - kGraceForPaying);
}

}  // namespace rl::heist
