#include "bots/descent/forecast.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace rl {
namespace {

constexpr int kTrials = 50;
constexpr int kLongestFight = 60;
constexpr int kSneakMultiplier = 3;
constexpr int kGuessedChance = 55;

int roll_round(const Prospect& attack, int menace, Rng& rng) {
  int total = 0;
  for (int blow = 0; blow < attack.blows; ++blow) {
    if (!rng.percent(attack.chance)) continue;
    // Two rolls, since several dice cluster round their middle.
    const int first = rng.between(attack.least, attack.most);
    total += (first + rng.between(attack.least, attack.most) + 1) / (2 * attack.blows) + menace;
  }
  return total;
}

// The view shows only the next blow, which on an unaware monster is far better than the rest.
Prospect later_blows(const MonsterView& monster) {
  const Prospect& next = monster.heros_attack;
  if (!monster.unaware) return next;
  return {1, kGuessedChance, next.least / kSneakMultiplier, next.most / kSneakMultiplier};
}

int blows_taken(std::span<const Foe> foes, int round, int abreast, Rng& rng) {
  int total = 0;
  for (const Foe& foe : foes) {
    const bool arrived = foe.steps <= round + 1 || &foe == foes.data();
    if (arrived && abreast-- > 0 && rng.percent(vigour_of(foe.monster->conditions)))
      total += roll_round(foe.monster->its_attack, foe.repute->menace, rng);
  }
  return total;
}

bool dies_fighting(int hp, int vigour, std::span<const Foe> foes, int abreast, Rng& rng) {
  int wounds = 0;
  for (int round = 0; round < kLongestFight; ++round) {
    const MonsterView& target = *foes.front().monster;
    if (rng.percent(vigour))
      wounds += roll_round(round == 0 ? target.heros_attack : later_blows(target), 0, rng);
    if (wounds >= target.hp) {
      foes = foes.subspan(1);
      if (foes.empty()) return false;
      wounds = 0;
    } else if (foes.front().repute->mends && wounds > 0) {
      --wounds;
    }
    hp -= blows_taken(foes, round, abreast, rng);
    if (hp <= 0) return true;
  }
  return false;
}

}  // namespace

int vigour_of(const std::vector<Condition>& conditions) {
  if (std::ranges::count(conditions, Condition::Confused) > 0) return 40;
  if (std::ranges::count(conditions, Condition::Slowed) > 0) return 50;
  if (std::ranges::count(conditions, Condition::Blind) > 0) return 60;
  return std::ranges::count(conditions, Condition::Hallucinating) > 0 ? 60 : 100;
}

int risk_of_fight(const HeroView& hero, std::span<const Foe> foes, int abreast, int extra_hp) {
  if (foes.empty()) return 0;
  Rng rng;  // The same dice every time, so that the bot does not dither.
  int deaths = 0;
  for (int trial = 0; trial < kTrials; ++trial)
    deaths +=
        dies_fighting(hero.hp + extra_hp, vigour_of(hero.conditions), foes, abreast, rng) ? 1 : 0;
  return deaths * 100 / kTrials;
}

int heavy_round(const Foe& foe) {
  const Prospect& attack = foe.monster->its_attack;
  const int damage = attack.blows == 1 ? attack.most : (3 * attack.most + attack.least) / 4;
  return damage + 2 * foe.repute->menace;
}

}  // namespace rl
