#include "bots/descent/situation.hpp"

#include <algorithm>

#include "base/flood.hpp"
#include "protocol/aim.hpp"

namespace rl {
namespace {

constexpr int kFarthestThreat = 9;
constexpr int kFarthestSearcher = 4;
constexpr int kTurnsOfUnease = 6;
constexpr int kTurnsOfWandering = 6;
constexpr int kTurnsOfSleeping = 400;
constexpr int kAcceptableRisk = 4;
constexpr int kDivingDepth = 20;
constexpr int kLongestStay = 900;

bool is_hunting(const MonsterView& monster) {
  return monster.mood == Mood::Angered && !suffers(monster, Condition::Held) &&
         !suffers(monster, Condition::Fleeing);
}

// The most harm for the least HP is the one to kill first.
int urgency(const Foe& foe) { return heavy_round(foe) * 100 / foe.monster->hp; }

std::vector<Foe> find_hunters(const Situation& now) {
  const PlayerView& view = now.view;
  std::vector<Foe> hunters;
  if (std::none_of(view.monsters.begin(), view.monsters.end(), is_hunting)) return hunters;
  const auto can_step = [&](Pos from, Dir dir) { return can_walk(view.map, from, dir); };
  const Distances walks = flood(view.map.size(), now.hero.pos, can_step, kFarthestThreat);
  for (const MonsterView& monster : view.monsters) {
    const Repute& repute = repute_of(monster.kind);
    const int gap = distance(monster.pos, now.hero.pos);
    const bool direct = repute.flies || repute.phases || repute.shoots;
    const int steps = direct && gap > 1 ? gap : walks[monster.pos];
    const int limit = monster.noticed == Noticed::Hero ? kFarthestThreat : kFarthestSearcher;
    if (is_hunting(monster) && steps <= (repute.rooted ? 1 : limit))
      hunters.push_back({&monster, &repute, steps});
  }
  std::ranges::stable_sort(hunters, [](const Foe& a, const Foe& b) {
    return a.steps != b.steps ? a.steps < b.steps : urgency(a) > urgency(b);
  });
  return hunters;
}

// Nothing will strike a hero who stands on a scroll of scare monster. It can still shoot.
bool is_warded(const Situation& now) {
  const auto is_ward = [&](const FloorItemView& item) {
    return item.pos == now.hero.pos && item.kind == "scroll.scare_monster";
  };
  return std::any_of(now.view.items.begin(), now.view.items.end(), is_ward) && !is_under_fire(now);
}

void note_lairs(const Situation& now) {
  if (now.is_bold() || now.turns_here() > kTurnsOfPatience) return now.notes.lairs.clear();
  for (const MonsterView& monster : now.view.monsters) {
    const Foe foe{&monster, &repute_of(monster.kind)};
    if (monster.stands_apart || (is_hunting(monster) && !foe.repute->rooted)) continue;
    if (risk_of_fight(now.hero, {&foe, 1}, 1) <= kAcceptableRisk) continue;
    const bool stays =
        monster.mood == Mood::Resting || foe.repute->rooted || suffers(monster, Condition::Held);
    std::erase_if(now.notes.lairs, [&](const Lair& lair) { return lair.pos == monster.pos; });
    now.notes.lairs.push_back(
        {monster.pos, now.view.turn + (stays ? kTurnsOfSleeping : kTurnsOfWandering)});
  }
}

}  // namespace

bool Situation::can_strike(Pos cell) const {
  return distance(hero.pos, cell) == 1 && !is_in_rock() && !kind_of(view.map[cell]).solid &&
         !cuts_corner(view.map, hero.pos, cell);
}

bool Situation::is_free(Pos cell) const {
  return is_ground(view.map[cell]) && thing_at(cell, view.monsters) == nullptr &&
         cell != notes.unseen_foe;
}

bool Situation::has_clear_shot(Pos cell) const {
  if (!view.sight[cell].in_sight) return false;
  for (const Pos passed : flight_path(view.map, hero.pos, cell, kThrowingRange)) {
    if (thing_at(passed, view.monsters) != nullptr) return passed == cell;
  }
  return false;
}

int Situation::meals() const {
  int count = 0;
  for (const PackItemView& item : view.pack)
    count += item.category == Category::Food ? item.count : 0;
  return count;
}

const PackItemView* Situation::carried(std::initializer_list<std::string_view> kinds) const {
  for (const std::string_view kind : kinds) {
    for (const PackItemView& item : view.pack) {
      const bool unreadable = item.category == Category::Scroll && is(Condition::Blind);
      if (item.kind == kind && !item.spent && !unreadable) return &item;
    }
  }
  return nullptr;
}

const PackItemView* Situation::in_use(Category category) const {
  for (const PackItemView& item : view.pack) {
    if (item.equipped && item.category == category) return &item;
  }
  return nullptr;
}

Situation size_up(const PlayerView& view, BotStyle style, Skills skills, BotMemory& memory) {
  Situation now{view, view.hero, style == BotStyle::Careful, skills, memory, memory.level};
  if (!now.careful) return now;
  now.hunters = find_hunters(now);
  if (!is_warded(now))
    now.risk =
        risk_of_fight(view.hero, now.hunters, std::max(1, openness(view, view.hero.pos) - 1));
  if (!now.hunters.empty()) now.notes.hunted_until = view.turn + kTurnsOfUnease;
  note_lairs(now);
  return now;
}

bool is_in_a_hurry(const Situation& now) {
  const bool famished = now.meals() == 0 && now.hero.hunger != Hunger::Fed;
  const bool outclassed = now.careful && now.view.depth >= kDivingDepth;
  return famished || outclassed || now.turns_here() > kLongestStay;
}

bool is_under_fire(const Situation& now) {
  return std::any_of(now.hunters.begin(), now.hunters.end(), [](const Foe& foe) {
    return foe.repute->shoots && foe.monster->noticed == Noticed::Hero;
  });
}

int openness(const PlayerView& view, Pos cell) {
  return static_cast<int>(std::count_if(kAllDirs.begin(), kAllDirs.end(),
                                        [&](Dir dir) { return can_walk(view.map, cell, dir); }));
}

}  // namespace rl
