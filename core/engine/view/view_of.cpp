#include "engine/view/view_of.hpp"

#include <algorithm>
#include <tuple>

#include "engine/actions/questions.hpp"
#include "engine/actions/wizard.hpp"
#include "engine/items/naming.hpp"
#include "engine/perception/senses.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/story/chapters.hpp"
#include "engine/story/facts.hpp"
#include "engine/view/creature_views.hpp"
#include "engine/view/epilogue.hpp"
#include "engine/view/nearest_first.hpp"
#include "engine/view/pack_view.hpp"
#include "engine/world/goals.hpp"

namespace rl {
namespace {

constexpr int kMirages = static_cast<int>(Category::Gold) + 1;  // The categories of every game.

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
