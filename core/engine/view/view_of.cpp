#include "engine/view/view_of.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/actions/questions.hpp"
#include "engine/actions/wizard.hpp"
#include "engine/combat/combat_stats.hpp"
#include "engine/combat/conditions.hpp"
#include "engine/combat/odds.hpp"
#include "engine/items/identification.hpp"
#include "engine/items/naming.hpp"
#include "engine/items/throwing.hpp"
#include "engine/perception/noise.hpp"
#include "engine/perception/senses.hpp"
#include "engine/perception/stealth.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/chapters.hpp"
#include "engine/story/facts.hpp"
#include "engine/story/talks.hpp"
#include "engine/view/epilogue.hpp"
#include "engine/view/gear_comparison.hpp"
#include "engine/view/prospects.hpp"
#include "engine/world/clouds.hpp"
#include "engine/world/goals.hpp"
#include "engine/world/hunger.hpp"
#include "engine/world/phasing.hpp"

namespace rl {
namespace {

constexpr int kMirages = static_cast<int>(Category::Gold) + 1;  // The categories of every game.

std::vector<Condition> conditions_of(const Creature& creature) {
  std::vector<Condition> conditions;
  for (const Affliction& affliction : creature.afflictions)
    conditions.push_back(affliction.condition);
  return conditions;
}

std::vector<Waning> waning_in(const Hero& hero) {
  std::vector<Waning> waning;
  for (const auto& [condition, turns] : hero.afflictions) {
    if (turns != kForGood && turns <= kWaningTurns && !kind_of(condition).waning.empty())
      waning.push_back({condition, turns});
  }
  return waning;
}

HeroView hero_view(const Game& game) {
  const Hero& hero = game.hero;
  std::vector<Condition> conditions = conditions_of(hero);
  if (gripper_of_hero(game) != nullptr) conditions.push_back(Condition::Gripped);
  const int own_toll = game.rules->own_phasing_toll;
  return {.pos = hero.pos,
          .hp = hero.hp,
          .max_hp = hero.max_hp,
          .gold = hero.gold,
          .level = hero.level,
          .xp = hero.xp,
          .strength = strength_of(hero),
          .max_strength = hero.max_strength + strength_of(hero) - hero.strength,
          .armour = armour_of(hero),
          .hunger = hunger_of(hero),
          .conditions = std::move(conditions),
          .invulnerable = hero.invulnerable,
          .veiled = hero.veiled,
          .visibility = visibility_of(game, hero),
          .noise = noise_of_step(game),
          .phasing_toll = own_toll > 0 ? own_toll : phasing_toll(hero),
          .harm_from_air = harm_from_air(game, hero),
          .waning = waning_in(hero)};
}

// The places of the things in their list. Ties go by position, not by the order of the level's
// list, which is a secret.
template <class Thing>
std::vector<std::int64_t> nearest_first(const std::vector<Thing>& things, Pos hero) {
  // There may be a thing on every cell, and plain numbers sort several times as fast.
  constexpr std::int64_t kRow = 512;
  constexpr std::int64_t kPlaces = 1 << 24;
  std::vector<std::int64_t> ranks;
  ranks.reserve(things.size());
  for (const Thing& thing : things) {
    const Pos pos = thing.pos;
    const std::int64_t rank = (distance_squared(hero, pos) * kRow + pos.y) * kRow + pos.x;
    ranks.push_back(rank * kPlaces + std::ssize(ranks));
  }
  std::ranges::sort(ranks);
  for (std::int64_t& rank : ranks) rank %= kPlaces;
  return ranks;
}

template <class Thing>
void sort_nearest_first(std::vector<Thing>& things, Pos hero) {
  if (things.size() < 2) return;
  std::vector<Thing> sorted;
  sorted.reserve(things.size());
  for (const auto place : nearest_first(things, hero)) sorted.push_back(std::move(things[place]));
  things = std::move(sorted);
}

std::vector<MonsterView> monsters_in_sight(const Game& game) {
  std::vector<MonsterView> seen;
  std::optional<Hero> known_hero;
  for (const Monster& monster : game.level.monsters) {
    if (!hero_sees(game, monster)) continue;
    const MonsterKind& kind = apparent_kind(game, monster);
    const bool apart =
        kind.traits.contains(Trait::Trades) || kind.traits.contains(Trait::Bystander);
    seen.push_back({.name = kind.name,
                    .kind = kind.id,
                    .tile = kind.tile,
                    .proper = kind.proper,
                    .glyph = kind.glyph,
                    .pos = monster.pos,
                    .hp = monster.hp,
                    .max_hp = monster.max_hp,
                    .mood = monster.mood,
                    .noticed = monster.noticed,
                    .unaware = game.rules->info.features.stealth && is_unaware(monster) && !apart,
                    .peaceful = monster.mood != Mood::Angered &&
                                (monster.bribed || monster.side == Side::Hero ||
                                 !kind.traits.contains(Trait::Aggressive)),
                    .stands_apart = apart,
                    .friendly = apart || monster.bribed || monster.side == Side::Hero,
                    .trades = kind.traits.contains(Trait::Trades),
                    .talks = has_talk(game, kind),
                    .mirage = has(game.hero, Condition::Hallucinating),
                    .conditions = conditions_of(monster),
                    .description = kind.description});
    if (!known_hero) known_hero = hero_as_known(game);
    size_up_for_player(game, *known_hero, monster, seen.back());
  }
  sort_nearest_first(seen, game.hero.pos);
  return seen;
}

ItemView compared_view(const Game& game, const Item& item) {
  ItemView view = item_view(game, item);
  if (game.rules->info.features.pack) view.if_equipped = change_on_equipping(game, item);
  return view;
}

int merit_of(const Item& item, bool known) {
  const ItemKind& kind = *item.kind;
  if (kind.category == Category::Armour) return kind.armour + (known ? item.bonus : 0);
  return kind.damage.least() + kind.damage.most() +
         (known ? item.bonus + 2 * item.damage_bonus : 0);
}

std::vector<TrapView> known_traps(const Game& game) {
  std::vector<TrapView> known;
  for (const Trap& trap : game.level.traps) {
    if (!trap.found && !game.wizard) continue;
    known.push_back({trap.kind->name, {'^', trap.kind->hue}, trap.pos, trap.kind->description});
  }
  sort_nearest_first(known, game.hero.pos);
  return known;
}

std::vector<Pos> known_signs(const Game& game) {
  std::vector<Pos> known;
  for (const Sign& sign : game.level.signs) {
    if (game.memory.map[sign.pos] != Terrain::Unknown) known.push_back(sign.pos);
  }
  return known;
}

std::vector<CloudView> clouds_in_sight(const Game& game) {
  std::vector<CloudView> seen;
  for (const Puff& puff : game.level.air) {
    if (hero_sees(game, puff.pos)) seen.push_back({puff.cloud, puff.pos});
  }
  std::ranges::stable_sort(seen, [](const CloudView& a, const CloudView& b) {
    return std::tie(a.pos.y, a.pos.x) < std::tie(b.pos.y, b.pos.x);
  });
  return seen;
}

std::vector<PackItemView> pack_view(const Game& game) {
  const Hero known_hero = hero_as_known(game);
  std::vector<PackItemView> pack;
  pack.reserve(game.hero.pack.size());
  for (const Item& item : game.hero.pack) {
    const bool is_wand = item.kind->category == Category::Wand;
    const bool known = knows_all_about(game, item);
    pack.push_back({compared_view(game, item), item.slot, item.equipped, is_missile(*item.kind),
                    is_wand && needs_aiming(game, *item.kind), known, item.equipped && item.cursed,
                    known && is_wand && item.charges == 0, merit_of(item, known),
                    item.kind->reach == Reach::Bolt && knows_kind(game, *item.kind),
                    figures_if_thrown(game, known_hero, item)});
  }
  std::ranges::stable_sort(pack, [](const PackItemView& a, const PackItemView& b) {
    return std::tie(a.category, a.slot) < std::tie(b.category, b.slot);
  });
  return pack;
}

}  // namespace

// An item's name depends on the lore, and what it would do for the hero on the hero's prowess.
bool LiveView::is_worded_for(const Game& game) const {
  const Hero& hero = game.hero;
  return view_.mode == &mode_of(game) && view_.wizard == game.wizard && hero_.pack == hero.pack &&
         hero_.level == hero.level && hero_.strength == hero.strength &&
         identities_ == game.identities;
}

const ItemView& LiveView::words_for(const Game& game, const Item& item) {
  const auto [place, is_new] = floor_words_.try_emplace(item);
  if (is_new) place->second = compared_view(game, item);
  return place->second;
}

// Each entry of the list is written over only if it is now for another sort of item.
void LiveView::refresh_floor_items(const Game& game) {
  const std::vector<FloorItem>& known = game.memory.items;
  const bool hallucinating = has(game.hero, Condition::Hallucinating);
  view_.items.resize(known.size());
  floor_items_.resize(known.size());
  std::size_t entry = 0;
  for (const auto place : nearest_first(known, game.hero.pos)) {
    const FloorItem& lying = known[place];
    Item& worded = floor_items_[entry];
    FloorItemView& shown = view_.items[entry++];
    ItemView& words = shown;
    if (hallucinating && hero_sees(game, lying.pos)) {
      words = mirage_of(static_cast<Category>(delusion_at(game, lying.pos).below(kMirages)));
      worded = {};
    } else if (worded != lying.item) {
      words = words_for(game, lying.item);
      worded = lying.item;
    }
    shown.pos = lying.pos;
    shown.left = lying.left || lying.offered;
    const ItemKind& kind = *lying.item.kind;
    const bool is_loot = kind.category == Category::Gold && kind.value > 0 && !hallucinating;
    shown.worth = is_loot ? gold_in(lying.item) : 0;
  }
}

void LiveView::refresh(const Game& game) {
  if (!is_worded_for(game)) {
    if (view_.wizard != game.wizard || identities_ != game.identities)
      view_.discoveries = discoveries_of(game);
    view_.pack = pack_view(game);
    view_.catalogue.clear();
    if (game.wizard) view_.catalogue = catalogue_of(game.rules->content);
    floor_words_.clear();
    floor_items_.clear();
    hero_ = game.hero;
    identities_ = game.identities;
  }
  refresh_floor_items(game);
  view_.mode = &mode_of(game);
  view_.title = game.title;
  view_.seed = game.seed;
  view_.wizard = game.wizard;
  view_.status = game.status;
  view_.turn = game.turn;
  view_.depth = game.depth;
  view_.chapter.reset();
  if (is_adventure(game)) view_.chapter = chapter_view(game);
  view_.prefers_tiles = is_adventure(game) ? game.rules->story->tiles : std::nullopt;
  view_.hero = hero_view(game);
  view_.scenery = game.level.scenery;
  view_.map = game.memory.map;
  view_.sight = game.senses.sight;
  view_.monsters = monsters_in_sight(game);
  view_.traps = known_traps(game);
  view_.signs = known_signs(game);
  view_.hint = game.memory.hint;
  view_.clouds = clouds_in_sight(game);
  view_.question.reset();
  if (game.question) view_.question = question_view(game);
  view_.diagrams.clear();
  if (game.wizard && game.rules->diagrams != nullptr) view_.diagrams = game.rules->diagrams(game);
  view_.ending.reset();
  view_.heist.reset();
  if (game.rules->describe != nullptr) game.rules->describe(game, view_);
  view_.gauges = game.rules->gauges(view_);
  if (game.status != Status::Playing)
    view_.ending = {game.cause, game.rules->score(game), can_play_on(game), revelations_of(game)};
}

PlayerView view_of(const Game& game) { return LiveView(game).view(); }

}  // namespace rl
