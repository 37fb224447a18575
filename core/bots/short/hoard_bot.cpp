#include "bots/short/hoard_keepers.hpp"
#include "bots/short/hoard_map.hpp"
#include "bots/short/short_bots.hpp"

namespace rl {
namespace {

constexpr int kOddsWorthTaking = 90;
constexpr int kOddsThatBringAnOffer = 20;
constexpr int kMostFruitlessDodges = 12;
constexpr int kDodgesPerFloat = 4;  // It costs so much more than a step.
constexpr int kHpToSpare = 8;

Command step_along(const std::optional<CheapestWay>& way) {
  return way ? Command{Phase{way->first_step}} : Wait{};
}

// By way of any monster in sight that is not feared, and can be walked up to.
Command seek_gold(const PlayerView& view, std::span<const MonsterView> feared) {
  const auto way = float_to(view, feared, [&](Pos cell) { return is_worth_a_visit(view, cell); });
  for (const MonsterView& keeper : view.monsters) {
    const auto is_it = [&](const MonsterView& other) { return other.pos == keeper.pos; };
    // With no way, it is sitting on the last pile, and even a feared one must be drawn off.
    if (keeper.peaceful || (way && std::any_of(feared.begin(), feared.end(), is_it))) continue;
    const auto is_beside_it = [&](Pos cell) { return can_strike(view, keeper.pos, cell); };
    const auto approach = float_to(view, {}, is_beside_it);
    if (approach && (!way || approach->cost < 100 * view.hero.phasing_toll))
      return step_along(approach);
  }
  return step_along(way);
}

Command attack(const PlayerView& view, const MonsterView& keeper) {
  return Move{*dir_toward(view.hero.pos, keeper.pos)};
}

// Fights every monster to the death, and rests only when half dead.
class RecklessHoarder : public Bot {
 public:
  Command choose(const PlayerView& view) override {
    if (view.question) return Answer{false};
    if (const MonsterView* keeper = keeper_in_reach(view)) return attack(view, *keeper);
    const HeroView& hero = view.hero;
    resting_ = hero.hp < (resting_ ? hero.max_hp : hero.max_hp / 2);
    return resting_ && is_ground(view.map[hero.pos]) ? Wait{} : seek_gold(view, {});
  }

 private:
  bool resting_ = false;
};

// Rests, picks its fights, pays, and turns back while it still has the HP to get out of the rock.
class CarefulHoarder : public Bot {
 public:
  explicit CarefulHoarder(Skills skills) : skills_(skills) {}

  Command choose(const PlayerView& view) override {
    const HeroView& hero = view.hero;
    note_progress(view);
    note_keepers(view);
    if (view.question) return Answer{skills_.bribes};
    if (!is_ground(view.map[hero.pos])) return float_on(view);
    turned_back_ = false;
    if (const MonsterView* keeper = keeper_in_reach(view)) return face(view, *keeper);
    resting_ = hero.hp < (resting_ ? hero.max_hp : hero.max_hp * 9 / 10);
    if (resting_) return Wait{};
    progress_since_rest_ = false;
    return seek_gold(view, feared_);
  }

 private:
  void note_progress(const PlayerView& view) {
    if (view.map == map_ && view.hero.gold == gold_) return;
    map_ = view.map;
    gold_ = view.hero.gold;
    progress_since_rest_ = true;
    dodges_ = 0;
  }

  // A monster stays where it was shaken off, unless it is the one that has just followed.
  void note_keepers(const PlayerView& view) {
    std::erase_if(feared_, [&](const MonsterView& old) {
      const auto is_same = [&](const MonsterView& seen) {
        return distance(seen.pos, old.pos) <= 1;
      };
      return distance(old.pos, view.hero.pos) <= 1 ||
             std::any_of(view.monsters.begin(), view.monsters.end(), is_same);
    });
    for (const MonsterView& keeper : view.monsters) {
      if (!keeper.peaceful && odds_against(keeper, view.hero) < kOddsWorthTaking)
        feared_.push_back(keeper);
    }
  }

  Command face(const PlayerView& view, const MonsterView& keeper) {
    const HeroView& hero = view.hero;
    const int odds = odds_against(keeper, hero);
    if (odds >= kOddsWorthTaking) return attack(view, keeper);
    if (odds < kOddsThatBringAnOffer && hero.gold > 1 && skills_.bribes) return Wait{};
    // A monster that has to follow gets no blow in, but there is no rest until it is shaken off.
    if (hero.hp > hero.max_hp / 3 && ++dodges_ <= kMostFruitlessDodges)
      return seek_gold(view, feared_);
    return Wait{};  // It fights the same round either way, and waiting heals a little first.
  }

  Command float_on(const PlayerView& view) {
    // A monster keeps pace along a wall, so there is no getting round it that way.
    if (!view.monsters.empty()) dodges_ += kDodgesPerFloat;
    if (dodges_ > kMostFruitlessDodges) feared_.clear();
    const auto way_out =
        float_to(view, feared_, [&](Pos cell) { return is_ground(view.map[cell]); });
    // With nothing gained since the last rest, the next try would only end here again.
    if (way_out && view.hero.hp <= way_out->cost / 100 + kHpToSpare && progress_since_rest_)
      turned_back_ = true;
    return turned_back_ ? step_along(way_out) : seek_gold(view, feared_);
  }

  Skills skills_;
  std::vector<MonsterView> feared_;
  Grid<Terrain> map_;
  int gold_ = 0;
  int dodges_ = 0;
  bool resting_ = false;
  bool progress_since_rest_ = false;
  bool turned_back_ = false;
};

}  // namespace

std::unique_ptr<Bot> hoard_bot(BotStyle style, Skills skills) {
  if (style == BotStyle::Reckless) return std::make_unique<RecklessHoarder>();
  return std::make_unique<CarefulHoarder>(skills);
}

}  // namespace rl
