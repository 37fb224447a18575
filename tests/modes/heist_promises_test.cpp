#include <gmock/gmock.h>

#include <algorithm>

#include "base/json.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/invariants.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/state/snapshot.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "engine/world/phasing.hpp"
#include "modes/heist/boons.hpp"
#include "modes/heist/flames.hpp"
#include "modes/heist/peoples.hpp"
#include "modes/heist/tallies.hpp"
#include "protocol/view_json.hpp"
#include "support/heist_play.hpp"
#include "support/scramble.hpp"
#include "support/sweep.hpp"

namespace rl {
namespace {

constexpr int kHearing = 7;

// Checks one move, and returns how many times the move put the promise to the test.
using Promise = int (*)(const HeistMove& move);

void expect_kept(Promise promise, int commands = 200) {
  int trials = 0;
  for (int seed = 1; seed <= seeds_to_sweep(60, 6); ++seed)
    play_heist(seed, commands, [&](const HeistMove& move) { trials += promise(move); });
  EXPECT_GT(trials, 0);
}

bool is_among(const std::vector<Pos>& cells, Pos cell) {
  return std::ranges::count(cells, cell) > 0;
}

// Then the hero is no longer where the move ended.
bool was_dragged(const HeistMove& move) {
  return std::ranges::any_of(move.events, [](const Event& event) {
    const auto* message = std::get_if<Message>(&event);
    return message != nullptr && message->text == "The boathook drags you in.";
  });
}

// Those of the Watch whose eyes have found the hero in this move, as they were before it.
std::vector<const Monster*> witnesses_of(const HeistMove& move) {
  std::vector<const Monster*> witnesses;
  if (was_dragged(move)) return witnesses;
  for (const Monster& monster : move.after.level.monsters) {
    const Monster* was = move.formerly(monster);
    if (was == nullptr || !heist::is_watch(monster) || monster.kind->sight == 0) continue;
    const bool is_news = was->noticed != Noticed::Hero || was->mood != monster.mood;
    if (monster.noticed == Noticed::Hero && is_news && monster.hp == was->hp)
      witnesses.push_back(was);
  }
  return witnesses;
}

std::vector<Blow> blows_at_hero(const HeistMove& move) {
  std::vector<Blow> blows;
  for (const Event& event : move.events) {
    const auto* blow = std::get_if<Blow>(&event);
    if (blow != nullptr && blow->target == move.after.hero.pos) blows.push_back(*blow);
  }
  return blows;
}

// What each blow that the hero dealt or took came to.
std::vector<int> harm_in_heros_fights(const Events& events, Pos hero) {
  std::vector<int> harm;
  bool is_heros_fight = false;
  for (const Event& event : events) {
    if (const auto* blow = std::get_if<Blow>(&event)) {
      EXPECT_TRUE(blow->hit);
      is_heros_fight = blow->target == hero || blow->attacker == hero;
    }
    const auto* wound = std::get_if<Wound>(&event);
    if (wound != nullptr && std::exchange(is_heros_fight, false)) harm.push_back(wound->damage);
  }
  return harm;
}

TEST(HeistPromises, TheHeroIsSeenOnlyInAWatchedCell) {
  expect_kept([](const HeistMove& move) {
    if (witnesses_of(move).empty()) return 0;
    EXPECT_TRUE(is_among(move.marks().watched, move.after.hero.pos));
    return 1;
  });
}

TEST(HeistPromises, TheHeroIsStruckOnlyInAThreatenedCell) {
  expect_kept([](const HeistMove& move) {
    if (blows_at_hero(move).empty()) return 0;
    EXPECT_TRUE(is_among(move.marks().threatened, move.after.hero.pos));
    return 1;
  });
}

TEST(HeistPromises, NoBlowCostsMoreThanWasShown) {
  expect_kept([](const HeistMove& move) {
    const std::vector<Pos>& cells = move.marks().threatened;
    const auto cell = std::ranges::find(cells, move.after.hero.pos);
    if (blows_at_hero(move).empty() || cell == cells.end() || !move.before.level.air.empty() ||
        is_in_rock(move.after, move.after.hero))
      return 0;
    EXPECT_LE(move.before.hero.hp - move.after.hero.hp, move.marks().harm[cell - cells.begin()]);
    return 1;
  });
}

TEST(HeistPromises, NothingGoesFromUnawareToStrikingInOneTurn) {
  expect_kept([](const HeistMove& move) {
    int trials = 0;
    for (const Blow& blow : blows_at_hero(move)) {
      const Monster* attacker = monster_at(move.after.level, blow.attacker.value_or(Pos{}));
      const Monster* was = attacker != nullptr ? move.formerly(*attacker) : nullptr;
      if (was == nullptr) continue;
      EXPECT_TRUE(heist::is_roused(*was) || !was->wound_up.empty()) << was->kind->id;
      ++trials;
    }
    return trials;
  });
}

TEST(HeistPromises, NoMarkSoundOrWordDependsOnWhatIsHidden) {
  const Promise promise = [](const HeistMove& move) {
    Rng rng{move.before.seed * 1000 + move.before.turn};
    const Game other = scrambled(move.before, rng);
    const PlayerView view = view_of(other);
    EXPECT_TRUE(view == move.shown) << view_to_json(move.shown, {}) << "\n"
                                    << view_to_json(view, {});
    return other.level.monsters.size() != move.before.level.monsters.size() ? 1 : 0;
  };
  expect_kept(promise, 70);
}

TEST(HeistPromises, BlowsUseNoDice) {
  expect_kept([](const HeistMove& move) {
    const std::vector<int> harm = harm_in_heros_fights(move.events, move.after.hero.pos);
    if (harm.empty()) return 0;
    Game other = move.before;
    other.rng.next();
    const Events events = step(other, move.command);
    EXPECT_EQ(harm_in_heros_fights(events, other.hero.pos), harm);
    return 1;
  });
}

TEST(HeistPromises, ThereIsNoExperienceAndNoHealingByRest) {
  expect_kept([](const HeistMove& move) {
    const Hero& was = move.before.hero;
    const Hero& hero = move.after.hero;
    EXPECT_EQ(std::tuple(hero.xp, hero.level), std::tuple(0, 1));
    EXPECT_TRUE(hero.max_hp == was.max_hp ||
                (is_one_of<Choose>(move.command) && hero.gold < was.gold));
    const bool may_eat_flame =
        heist::has_boon(move.before, heist::Boon::FlameEater) && !is_one_of<Wait>(move.command);
    const bool was_saved =
        counter(move.after, heist::kSecondWind) > counter(move.before, heist::kSecondWind);
    const bool may_heal = is_one_of<Use, Choose>(move.command) || may_eat_flame || was_saved;
    EXPECT_TRUE(hero.hp <= was.hp || may_heal);
    return is_one_of<Wait>(move.command) ? 1 : 0;
  });
}

TEST(HeistPromises, TheWatchNeedLightToSeeFar) {
  expect_kept([](const HeistMove& move) {
    const Pos cell = move.after.hero.pos;
    const auto is_dark = [&](const Game& game) {
      return game.hero.veiled && game.senses.light[cell].band == 0;
    };
    if (move.changed_floor() || !is_dark(move.before) || !is_dark(move.after)) return 0;
    const std::vector<const Monster*> witnesses = witnesses_of(move);
    const int glow = move.before.terms.calling == Calling::Lamplighter ? 1 : 0;
    for (const Monster* witness : witnesses) {
      const std::string_view kind = witness->kind->id;
      if (kind == "assessor" || kind == "lensman" || kind == "abbot") continue;  // As each says.
      EXPECT_TRUE(within_circle(witness->pos, cell, witness->kind->dark_sight + glow)) << kind;
    }
    return static_cast<int>(witnesses.size());
  });
}

TEST(HeistPromises, TheGloamNeverStepFromDarkIntoLight) {
  expect_kept([](const HeistMove& move) {
    // Lanterns move as the turn goes on, so only light that stayed is sure to have been there.
    const auto is_lit = [&](Pos cell) {
      return move.before.senses.light[cell].band > 0 && move.after.senses.light[cell].band > 0;
    };
    int trials = 0;
    for (const Monster& monster : move.after.level.monsters) {
      const Monster* was = move.formerly(monster);
      if (was == nullptr || !heist::shuns_light(monster) || was->pos == monster.pos) continue;
      if (was->pos == move.after.hero.pos) continue;  // The hero changed places with it.
      if (heist::is_bright(move.before, was->pos) || heist::is_bright(move.after, was->pos))
        continue;
      EXPECT_FALSE(is_lit(monster.pos));
      EXPECT_FALSE(heist::is_in_rushlight(move.after, monster.pos));
      ++trials;
    }
    return trials;
  });
}

TEST(HeistPromises, WhatWalksOrSnoresWithinEarshotIsMarked) {
  expect_kept([](const HeistMove& move) {
    const Game& game = move.after;
    const std::vector<Pos> heard = view_of(game).heist.value_or(HeistView{}).heard;
    for (const Pos cell : heard) EXPECT_NE(monster_at(game.level, cell), nullptr);
    int trials = 0;
    for (const Monster& monster : game.level.monsters) {
      const Monster* was = move.formerly(monster);
      const bool sounds =
          has(monster, Condition::Asleep) || (was != nullptr && was->pos != monster.pos);
      if (!sounds || hero_sees(game, monster) ||
          !within_circle(monster.pos, game.hero.pos, kHearing))
        continue;
      EXPECT_TRUE(is_among(heard, monster.pos)) << monster.kind->id;
      ++trials;
    }
    return trials;
  });
}

TEST(HeistPromises, AStepCarriesAsFarAsWasShown) {
  expect_kept([](const HeistMove& move) {
    const auto* walk = std::get_if<Move>(&move.command);
    const Pos to = move.after.hero.pos;
    if (walk == nullptr || to != move.before.hero.pos + walk->dir) return 0;
    if (move.shown.map[to] == Terrain::Unknown) return 0;
    int reach = 0;
    for (const Event& event : move.events) {
      const auto* noise = std::get_if<Noise>(&event);
      if (noise != nullptr && noise->kind == Noise::Kind::Step) reach = noise->reach;
    }
    EXPECT_EQ(reach, move.marks().steps[index_of(walk->dir)].noise)
        << "from " << id_of(move.shown.map[move.before.hero.pos]) << " onto "
        << id_of(move.shown.map[to]);
    return reach > 0 ? 1 : 0;
  });
}

TEST(HeistPromises, AHeavierPurseIsNeverQuieter) {
  const Promise promise = [](const HeistMove& move) {
    Game richer = move.before;
    richer.hero.gold += 1 + richer.turn;
    const HeistView heavy = view_of(richer).heist.value_or(HeistView{});
    int louder = 0;
    for (const Dir dir : kAllDirs) {
      const int gain = heavy.steps[index_of(dir)].noise - move.marks().steps[index_of(dir)].noise;
      EXPECT_GE(gain, 0);
      louder += gain;
    }
    return louder;
  };
  expect_kept(promise, 80);
}

TEST(HeistPromises, TheScoreIsGoldAndOnlyTheBankOutlivesTheHero) {
  expect_kept([](const HeistMove& move) {
    Game game = move.before;
    const auto with_vows = [&](int gold) {
      const int percent = 100 + kPercentPerVow * static_cast<int>(game.terms.vows.size());
      return std::max(0, gold - move.marks().debt) * percent / 100;
    };
    EXPECT_EQ(game.rules->score(game), with_vows(move.marks().banked + move.shown.hero.gold));
    game.status = Status::Died;
    EXPECT_EQ(game.rules->score(game), with_vows(move.marks().banked));
    return move.marks().banked > 0 ? 1 : 0;
  });
}

TEST(HeistPromises, NoGetsPastAnyQuestion) {
  expect_kept([](const HeistMove& move) {
    if (!move.after.question) return 0;
    Game game = move.after;
    step(game, Answer{false});
    if (game.question && game.question->topic == Question::Topic::House) {
      EXPECT_EQ(move.after.question->topic, Question::Topic::Fence);
      step(game, Answer{false});
    }
    EXPECT_FALSE(game.question);
    return 1;
  });
}

TEST(HeistPromises, NoInvariantBreaks) {
  expect_kept([](const HeistMove& move) {
    EXPECT_EQ(broken_invariant(move.after).value_or(Error{}).message, "");
    return 1;
  });
}

TEST(HeistPromises, ASnapshotResumesWithTheSameFuture) {
  const Promise promise = [](const HeistMove& move) {
    Result<Game> game =
        game_from_snapshot(*Json::parse(snapshot_of(move.before)), *move.before.rules);
    EXPECT_TRUE(game) << game.error().message;
    if (!game) return 0;
    EXPECT_TRUE(view_of(*game) == move.shown);
    EXPECT_TRUE(step(*game, move.command) == move.events);
    EXPECT_EQ(hash_of(*game), hash_of(move.after));
    return 1;
  };
  expect_kept(promise, 60);
}

}  // namespace
}  // namespace rl
