#include "content/level_file/sections/pictures.hpp"

#include <algorithm>

#include "content/level_file/sections/kinds.hpp"

namespace rl::level_file {
namespace {

using As = Mention::As;

std::optional<Terrain> terrain_implied_by(As as) {
  switch (as) {
    case As::Lever: return Terrain::Lever;
    case As::Plate: return Terrain::Plate;
    case As::ToOpen: return Terrain::Gate;
    case As::ToClose: return Terrain::OpenGate;
    case As::Cell:
    case As::Stop: return Terrain::Floor;
    case As::Monster:
    case As::Lock: break;
  }
  return std::nullopt;
}

// The first use that says more than "a cell" decides.
void refine(std::optional<Terrain>& implied, std::optional<Terrain> further) {
  if (further && implied.value_or(Terrain::Floor) == Terrain::Floor) implied = further;
}

// What it would have to be. Empty if it is.
std::string_view lack_in(const Tile& tile, As as) {
  const Terrain terrain = tile.terrain_or_floor();
  if (as == As::Monster && tile.monster == nullptr) return "a monster";
  if (as == As::Lever && !is_lever(terrain)) return "a lever";
  if (as == As::Plate && terrain != Terrain::Plate && terrain != Terrain::CrateOnPlate)
    return "a plate";
  if (as == As::Lock && tile.key == nullptr) return "locked";
  if (as == As::Stop && !is_ground(terrain)) return "somewhere to stand";
  return {};
}

// The symbols that are drawn, and what each can be taken for.
using Fitness = std::map<Symbol, EnumSet<As>>;

void add_fitness(const Blueprint& blueprint, Fitness& fitness) {
  for (const auto& [symbol, tile] : blueprint.tiles) {
    for (const As as : {As::Cell, As::Stop, As::Monster, As::Lever, As::Plate, As::Lock, As::ToOpen,
                        As::ToClose}) {
      if (lack_in(tile, as).empty()) fitness[symbol].insert(as);
    }
  }
}

// Empty if there is none.
std::string fault_in(const Mention& mention, const Fitness& fitness) {
  const std::string name = quoted(static_cast<char32_t>(mention.symbol));
  const auto drawn = fitness.find(mention.symbol);
  if (drawn == fitness.end())
    return fmt::format("there is no {} in {} picture", name,
                       mention.depth ? "that level's" : "any level's");
  if (drawn->second.contains(mention.as)) return "";
  return fmt::format("{} is not {}", name, lack_in({.terrain = Terrain::Wall}, mention.as));
}

// The level's extent in the picture's coordinates: one cell more on each side that is not closed.
Rect walled_bounds(const Picture& picture, const Legend& tiles) {
  const Grid<Stroke>& strokes = picture.strokes;
  Pos least{0, 0};
  Pos most{strokes.width() - 1, strokes.height() - 1};
  const Rect middle = strokes.bounds().grown(-1);
  for (const Pos cell : strokes.bounds()) {
    if (middle.contains(cell) ||
        tiles.at(static_cast<Symbol>(strokes[cell].symbol)).terrain == Terrain::Wall)
      continue;
    least = {std::min(least.x, cell.x - 1), std::min(least.y, cell.y - 1)};
    most = {std::max(most.x, cell.x + 1), std::max(most.y, cell.y + 1)};
  }
  return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

int most_in(const Lot& lot) {
  const int count = greatest_count(lot);
  return lot.kind->category == Category::Gold ? gold_in({lot.kind, count}) : count;
}

int riches_on(const Tile& tile) {
  int riches = tile.item != nullptr ? most_in({tile.item, tile.count}) : 0;
  if (tile.monster == nullptr) return riches;
  for (const Lot& lot : belongings_on(tile)) riches += most_in(lot);
  return riches;
}

std::string_view name_on(const Tile& tile) {
  return tile.monster != nullptr ? tile.monster->name : tile.item->name;
}

}  // namespace

Draughtsman::Draughtsman(Scribe& scribe, const Document& document, Legend usual, Legend shared)
    : scribe_(scribe), usual_(std::move(usual)), shared_(std::move(shared)) {
  gather_glyphs(document);
  for (const Mention& mention : scribe.mentions)
    refine(mentioned_[mention.depth][mention.symbol], terrain_implied_by(mention.as));
}

// A kind that is given a glyph can be drawn with it, unless that is the hero's or the ground's.
void Draughtsman::gather_glyphs(const Document& document) {
  for (const Section& section : document.sections) {
    const Entry* glyph = is_kind(section) ? section.find("glyph") : nullptr;
    const Tile* meaning =
        glyph != nullptr ? scribe_.vocabulary.own(gist_of(section.name.text)) : nullptr;
    if (meaning == nullptr || meaning->trap != nullptr) continue;
    const auto symbol = static_cast<Symbol>(as_symbol(value_of(*glyph)).value_or(' '));
    const auto usual = usual_.find(symbol);
    if (usual == usual_.end() || usual->second.monster != nullptr)
      glyphs_.emplace(symbol, *meaning);
  }
}

std::optional<Terrain> Draughtsman::implied_terrain(int depth, Symbol symbol) const {
  std::optional<Terrain> implied;
  for (const std::optional<int> scope : {std::optional(depth), std::optional<int>()}) {
    const auto symbols = mentioned_.find(scope);
    if (symbols != mentioned_.end() && symbols->second.contains(symbol))
      refine(implied, symbols->second.at(symbol));
  }
  return implied;
}

Tile Draughtsman::tile_for(int depth, const Stroke& stroke, const Legend& legend) {
  const auto symbol = static_cast<Symbol>(stroke.symbol);
  if (legend.contains(symbol)) return legend.at(symbol);
  if (shared_.contains(symbol)) return shared_.at(symbol);

  const auto [first, last] = glyphs_.equal_range(symbol);
  if (first != last && std::next(first) != last) {
    scribe_.mistakes.add(
        stroke.place,
        fmt::format("{} is the glyph of both \"{}\" and \"{}\": say which it is in the legend",
                    quoted(stroke.symbol), name_on(first->second),
                    name_on(std::next(first)->second)));
  }
  if (first != last) return first->second;

  // Every capital is some monster's, but one that a rule takes for a place is that place.
  const auto usual = usual_.find(symbol);
  const std::optional<Terrain> implied = implied_terrain(depth, symbol);
  if (usual != usual_.end() && (!implied || usual->second.monster == nullptr)) return usual->second;
  if (!implied) {
    scribe_.mistakes.add(
        stroke.place,
        fmt::format(
            "unknown symbol {}: say what it is above the picture, in a line such as `x: orc`",
            quoted(stroke.symbol)));
  }
  return {.terrain = implied};
}

void Draughtsman::check_crowd(const Picture& picture, const Legend& tiles) {
  std::optional<Place> hero;
  std::size_t monsters = 0;
  for (const Pos cell : picture.strokes.bounds()) {
    const auto& [symbol, place] = picture.strokes[cell];
    const Tile& tile = tiles.at(static_cast<Symbol>(symbol));
    if (tile.monster != nullptr && ++monsters == kMostMonsters + 1)
      scribe_.mistakes.add(place, fmt::format("there are more than {} monsters", kMostMonsters));
    const bool was_modest = riches_ <= kMostRiches;
    riches_ += riches_on(tile);
    if (was_modest && riches_ > kMostRiches)
      scribe_.mistakes.add(
          place, fmt::format("by here the levels hold more than {} gold and items", kMostRiches));
    if (symbol != '@') continue;
    if (hero) {
      scribe_.mistakes.add(
          place, fmt::format("a second @: the hero is already on line {}, column {}", hero->line,
                             hero->column));
    }
    hero = hero.value_or(place);
  }
  if (!hero) scribe_.mistakes.add(picture.place, "the picture has no @ for the hero");
}

void Draughtsman::draw(int depth, const Picture& picture, const Legend& legend) {
  Blueprint& blueprint = scribe_.adventure.levels[depth - 1];
  Chapter& chapter = scribe_.adventure.story.chapters[depth - 1];
  Legend& tiles = blueprint.tiles;
  tiles[kNoSymbol] = usual_.at(kNoSymbol);
  for (const Pos cell : picture.strokes.bounds()) {
    const Stroke& stroke = picture.strokes[cell];
    const auto symbol = static_cast<Symbol>(stroke.symbol);
    if (tiles.contains(symbol)) continue;
    const Tile& tile = tiles[symbol] = tile_for(depth, stroke, legend);
    if (mentioned_[depth].contains(symbol) || mentioned_[std::nullopt].contains(symbol))
      chapter.spots[symbol].drawn = tile.terrain_or_floor();
  }
  check_crowd(picture, tiles);

  const Rect bounds = walled_bounds(picture, tiles);
  chapter.size = {bounds.width, bounds.height};
  blueprint.corner = {-bounds.x, -bounds.y};
  blueprint.symbols = Grid<Symbol>(chapter.size, kNoSymbol);
  for (const Pos drawn : picture.strokes.bounds()) {
    const Pos cell = drawn + blueprint.corner;
    blueprint.symbols[cell] = static_cast<Symbol>(picture.strokes[drawn].symbol);
    const auto spot = chapter.spots.find(blueprint.symbols[cell]);
    if (spot != chapter.spots.end()) spot->second.cells.push_back(cell);
  }
}

void Draughtsman::check_mentions(const std::vector<const Section*>& levels) {
  const std::vector<Blueprint>& blueprints = scribe_.adventure.levels;
  std::vector<Fitness> of_level(blueprints.size());
  Fitness of_any;
  for (std::size_t i = 0; i < blueprints.size(); ++i) {
    add_fitness(blueprints[i], of_level[i]);
    add_fitness(blueprints[i], of_any);
  }
  const bool some_refused = std::ranges::any_of(levels, &Section::picture_refused);

  for (const Mention& mention : scribe_.mentions) {
    const std::optional<int> depth = mention.depth;
    if (depth ? levels[*depth - 1]->picture_refused : some_refused) continue;
    const std::string fault = fault_in(mention, depth ? of_level[*depth - 1] : of_any);
    if (!fault.empty()) scribe_.mistakes.add(mention.place, fault);
  }
}

}  // namespace rl::level_file
