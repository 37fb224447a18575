#include "modes/heist/alarm.hpp"

#include <algorithm>

#include "engine/combat/conditions.hpp"
#include "engine/perception/narration.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/callings.hpp"
#include "modes/heist/house_rules.hpp"
#include "modes/heist/kinds.hpp"
#include "modes/heist/minds/minds.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/route.hpp"
#include "modes/heist/tallies.hpp"

namespace rl::heist {
namespace {

constexpr int kTurnsPerAlarmStage = 150;
constexpr int kRousedStage = 2;
constexpr int kLastStage = 3;
constexpr int kUneaseOfAnEmptyPost = 35;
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
  return bring_in(game, monster_kind(*game.rules, id), way_in);
}

void wake_sleepers(Game& game) {
  say(game, "The house grows uneasy. Its sleepers wake.", Tone::Grave);
  for (Monster& monster : game.level.monsters) {
    if (is_watch(monster) && !has_boon(game, Boon::Lullaby))
      end_condition(game, monster, Condition::Asleep);
  }
}

bool is_among_the_gloam(const Game& game, Pos lamp) {
  return std::ranges::any_of(game.level.monsters, [&](const Monster& monster) {
    return is_gloam(monster) && distance(monster.post, lamp) <= 4;
  });
}

void rouse_house(Game& game) {
  // In the order of GuildHouse.
  constexpr std::string_view kPatrols[][2] = {{"watchman", "hound"},
                                              {"bargeman", "hound"},
                                              {"watchman", "monk"},
                                              {"sexton", "hound"},
                                              {"sergeant", "linkboy"}};
  if (counter(game, kRoused) != 0) return;
  set_counter(game, kRoused, 1);
  const auto& pair = kPatrols[index_of(house_of(game))];
  say(game, "The house is roused. The lamps are relit, and a patrol comes in.", Tone::Grave);
  for (const Pos cell : inside_of(game.level)) {
    if (game.level.terrain[cell] == Terrain::ColdLamp && !is_among_the_gloam(game, cell))
      game.level.terrain[cell] = Terrain::Lamp;
  }
  for (const std::string_view id : pair) {
    Monster* patrol = send_in(game, id);
    if (patrol == nullptr) continue;
    patrol->route = {game.level.exit, game.level.start};
    if (const std::optional<Pos> prize = cell_in(game, kPrizeCell))
      patrol->route.insert(id == pair[1] ? patrol->route.end() - 1 : patrol->route.begin(), *prize);
  }
}

void cry_havoc(Game& game) { say(game, "Hue and cry!", Tone::Grave); }

void send_bailiff(Game& game) {
  const auto is_bailiff = [](const Monster& one) { return has(one, Trait::Relentless); };
  if (std::ranges::any_of(game.level.monsters, is_bailiff) && !game.is_level_file()) return;
  say(game, "The Bailiff is in the house, and he knows where you are.", Tone::Grave);
  if (Monster* bailiff = send_in(game, "bailiff")) {
    bailiff->mood = Mood::Angered;
    bailiff->noticed = Noticed::Hero;
  }
}

}  // namespace

int turns_per_stage(const Game& game) {
  return kTurnsPerAlarmStage * (game.terms.has(Vow::Haste) ? 2 : 3) / 3;
}

int stage_of_bailiff(const Game& game) {
  return is_a(game, Calling::Debtor) ? kRousedStage : kLastStage;
}

int alarm_stage(const Game& game) { return std::clamp(counter(game, kStage), 0, kLastStage); }

std::optional<int> turns_to_next_stage(const Game& game) {
  if (alarm_stage(game) == kLastStage) return std::nullopt;
  return std::max(1, (alarm_stage(game) + 1) * turns_per_stage(game) - counter(game, kUnease));
}

void unsettle(Game& game, int turns, std::string_view news) {
  add_to(game, kUnease, turns);
  if (!news.empty()) say(game, std::string(news), Tone::Bad);
}

int unease_of_a_felling(const Game& game) {
  if (has_boon(game, Boon::Undertaker) || has_boon(game, Boon::Sandman)) return 0;
  return kUneaseOfAnEmptyPost * (1 + std::min(counter(game, kSlain), kTurnsPerAlarmStage));
}

void soothe(Game& game, int turns) {
  add_to(game, kUnease, -turns);
  say(game, "The house breathes easier.", Tone::Good);
}

void rouse_at_once(Game& game) {
  set_counter(game, kUnease,
              std::max(counter(game, kUnease), kRousedStage * turns_per_stage(game)));
}

void raise_alarm(Game& game) {
  constexpr void (*kStages[])(Game&) = {wake_sleepers, rouse_house, cry_havoc};
  const auto hunts = [](const Monster& one) {
    return one.is_alive() && is_watch(one) && is_hunting(one);
  };
  const bool hurries =
      std::ranges::any_of(game.level.monsters, hunts) && !has_boon(game, Boon::Hush);
  unsettle(game, hurries ? kUneaseOfATurnHunted : 1);
  const int stage = alarm_stage(game);
  if (stage == kLastStage || counter(game, kUnease) < (stage + 1) * turns_per_stage(game)) return;
  set_counter(game, kStage, stage + 1);
  game.events.emplace_back(AlarmRaised{stage + 1});
  kStages[stage](game);
  open_tombs(game);
  if (stage + 1 >= stage_of_bailiff(game)) send_bailiff(game);
}

void put_off_bailiff(Game& game) {
  const int stage = alarm_stage(game);
  if (stage < stage_of_bailiff(game)) return;
  set_counter(game, kStage, stage - 1);
  set_counter(game, kUnease, stage * turns_per_stage(game) - kGraceForPaying);
}

}  // namespace rl::heist
