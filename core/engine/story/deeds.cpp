#include "engine/story/deeds.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "engine/combat/conditions.hpp"
#include "engine/combat/damage.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/naming.hpp"
#include "engine/items/pack.hpp"
#include "engine/items/purse.hpp"
#include "engine/monsters/awareness.hpp"
#include "engine/monsters/spawning.hpp"
#include "engine/perception/narration.hpp"
#include "engine/state/counters.hpp"
#include "engine/story/chapters.hpp"
#include "engine/story/facts.hpp"
#include "engine/story/scenery_deeds.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/placement.hpp"

namespace rl {
namespace {

// A rule may act on every turn, and what it makes must never be too much to save.
constexpr int kMostGifts = 50'000'000;
constexpr std::size_t kMostOnTheGround = 70'000;

bool can_spare(Game& game, int count) {
  const int given = counter(game, "gifts") + count;
  if (given > kMostGifts || game.level.items.size() >= kMostOnTheGround) return false;
  set_counter(game, "gifts", given);
  return true;
}

// False if there is no room for it.
bool spawn_monster(Game& game, const MonsterKind& kind, Pos near) {
  int carried = 0;
  for (const Lot& lot : kind.carries) carried += lot.count;
  if (game.level.monsters.size() >= kMostMonsters || !can_spare(game, carried)) return false;
  const std::optional<Pos> cell = free_cell_near(game, near);
  if (!cell) return false;
  Monster& monster = game.level.monsters.emplace_back(new_monster(game, kind, *cell));
  if (!stands_apart(monster) && are_enemies(monster, game.hero) && !monster.disguise)
    provoke(game, monster, game.hero);
  return true;
}

bool spawn_at(Game& game, const deed::Spawn& deed, Pos cell) {
  if (!inside_of(game.level).contains(cell)) return true;
  if (deed.monster != nullptr) {
    for (int left = deed.lot.count; left > 0; --left) {
      if (!spawn_monster(game, *deed.monster, cell)) return false;
    }
  } else if (deed.trap != nullptr) {
    if (trap_at(game.level, cell) == nullptr) game.level.traps.push_back({deed.trap, cell, true});
  } else {
    if (!can_spare(game, deed.lot.count)) return false;
    put_down(game, item_of(deed.lot, game.rng), cell);
  }
  return true;
}

void carry_out(Game& game, const deed::Say& deed) { say(game, std::string(deed.text)); }

void carry_out(Game& game, const deed::Show& deed) { show_page(game, "", deed.text); }

void carry_out(Game& game, const deed::Spawn& deed) {
  if (deed.cells == kNoSymbol) spawn_at(game, deed, game.hero.pos);
  for (const Pos cell : cells_of(game, deed.cells)) {
    if (!spawn_at(game, deed, cell)) return;
  }
}

void carry_out(Game& game, const deed::Remove& deed) {
  for (Monster& monster : game.level.monsters) {
    if (!monster.is_alive() || !is_meant(monster, deed.whom)) continue;
    show_departure(game, monster);
    monster.hp = 0;
  }
}

void carry_out(Game& game, const deed::Anger& deed) {
  for (Monster& monster : game.level.monsters) {
    if (monster.is_alive() && is_meant(monster, deed.whom)) provoke(game, monster, game.hero);
  }
}

void carry_out(Game& game, const deed::Give& deed) {
  if (!can_spare(game, deed.lot.count)) return;
  const Item gift = gift_of(game, deed.lot);
  if (!give_to_hero(game, gift, "You are given")) put_down(game, gift, game.hero.pos);
}

void carry_out(Game& game, const deed::Take& deed) {
  Hero& hero = game.hero;
  Item lost{.kind = deed.lot.kind, .count = 0};
  if (lost.kind->category == Category::Gold) {
    Creature nobody;
    lost.count = std::min(deed.lot.count, hero.gold);
    if (lost.count > 0) take_from_purse(game, lost.count, nobody, GoldEvent::Kind::Paid);
  }
  for (Item& held : hero.pack) {
    const int taken =
        held.kind == lost.kind ? std::min(held.count, deed.lot.count - lost.count) : 0;
    held.count -= taken;
    lost.count += taken;
  }
  std::erase_if(hero.pack, [](const Item& held) { return held.count == 0; });
  if (lost.count > 0) say(game, fmt::format("You part with {}.", name_of(game, lost)));
}

void carry_out(Game& game, const deed::SetFlag& deed) {
  set_flag(game, deed.flag, deed.value + (deed.adds ? flag(game, deed.flag) : 0));
}

void carry_out(Game& game, const deed::GoTo& deed) {
  game.next_depth = deed.depth;
  game.next_cell = deed.cell;
}

void carry_out(Game& game, const deed::Teleport& deed) {
  const std::span<const Pos> cells = cells_of(game, deed.cell);
  if (cells.empty() || is_among(cells, game.hero.pos)) return;
  const std::optional<Pos> cell = free_cell_near(game, cells.front());
  if (!cell) return;
  end_condition(game, game.hero, Condition::Trapped);
  game.hero.pos = *cell;
}

void carry_out(Game& game, const deed::StartTalk& deed) { game.next_talk = deed.name; }

void carry_out(Game& game, deed::MeetGoal /*deed*/) { finish_chapter(game); }

void carry_out(Game& game, const deed::End& deed) { end_story(game, deed); }

void carry_out(Game& game, const deed::Fail& deed) {
  end_game(game, Status::Died, std::string(deed.cause));
}

Outcome work_on(Game& game, const Effect& effect, Creature& target) {
  const auto* hurt = std::get_if<Hurt>(&effect);
  return apply_all({effect}, {game, target, nullptr, hurt != nullptr ? hurt->weapon : "fate"});
}

void carry_out(Game& game, const deed::Work& deed) {
  const std::span<const Pos> cells = cells_of(game, deed.cells);
  if (const auto* cloud = std::get_if<Release>(&deed.effect)) {
    for (const Pos cell : cells) {
      if (inside_of(game.level).contains(cell)) release(game, cloud->cloud, cell);
    }
    return;
  }
  // An effect may add to the list.
  for (std::size_t i = 0, present = game.level.monsters.size(); i < present; ++i) {
    Monster& monster = game.level.monsters[i];
    if (is_among(cells, monster.pos)) work_on(game, deed.effect, monster);
  }
  if (is_among(cells, game.hero.pos)) work_on(game, deed.effect, game.hero);
}

}  // namespace

void carry_out(Game& game, const Deeds& deeds) {
  for (const Deed& deed : deeds) {
    if (game.status != Status::Playing) return;
    const auto* work = std::get_if<deed::Work>(&deed);
    if (work == nullptr || work->cells != kNoSymbol) {
      std::visit([&](const auto& chosen) { carry_out(game, chosen); }, deed);
    } else if (work_on(game, work->effect, game.hero) == Outcome::Avoided) {
      return;
    }
  }
}

Item gift_of(Game& game, const Lot& lot) {
  Item gift = item_of(lot, game.rng);
  identify(game, gift);
  return gift;
}

}  // namespace rl
