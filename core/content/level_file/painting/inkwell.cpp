#include "content/level_file/painting/inkwell.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "content/level_file/names.hpp"
#include "content/level_file/nouns.hpp"

namespace rl::level_file {
namespace {

// None of these can make a row, or a legend's line, look like anything else.
constexpr std::string_view kSpareSymbols = "abcdefghijklmnopqrstuvwxyz!?%(){}]^*123456789";
constexpr Symbol kFirstForeignSymbol = U'α';

bool has_extras(const Tile& tile) {
  const bool has_own_lock = tile.key != nullptr && tile.key->id != kKey.id;
  return has_own_lock || tile.mood || tile.duty || tile.hp || tile.side || tile.asleep ||
         !tile.carried.empty() || !tile.route.empty() || tile.bonus || tile.known || tile.found ||
         tile.lit || !tile.sign.empty();
}

bool is_bare(const Tile& tile) {
  return tile.monster == nullptr && tile.item == nullptr && tile.trap == nullptr;
}

bool draws_just(const Tile& meaning, const Tile& wanted) {
  return !has_extras(meaning) && meaning.monster == wanted.monster && meaning.item == wanted.item &&
         meaning.trap == wanted.trap && meaning.terrain_or_floor() == wanted.terrain_or_floor();
}

Symbol symbol_on_screen(const Tile& tile) {
  if (tile.monster != nullptr) return tile.monster->glyph.symbol;
  if (tile.item != nullptr)
    return tile.item->glyph.value_or(kind_of(tile.item->category).glyph).symbol;
  return tile.trap != nullptr ? '^' : kind_of(tile.terrain_or_floor()).glyph.symbol;
}

// As the player will see it if that can be, or else by a letter of its name.
Symbol free_symbol(const Tile& tile, const std::set<Symbol>& taken) {
  const std::string wishes = fmt::format("{}{}{}", static_cast<char>(symbol_on_screen(tile)),
                                         lowered(words_for(tile)), kSpareSymbols);
  for (const char wish : wishes) {
    if (kSpareSymbols.find(wish) != std::string_view::npos && !taken.contains(wish)) return wish;
  }
  Symbol foreign = kFirstForeignSymbol;
  while (taken.contains(foreign)) ++foreign;
  return foreign;
}

void add_symbols(const Section& level, std::set<Symbol>& symbols) {
  if (!level.picture) return;
  const Grid<Stroke>& strokes = level.picture->strokes;
  for (const Pos cell : strokes.bounds()) symbols.insert(static_cast<Symbol>(strokes[cell].symbol));
}

std::set<Symbol> symbols_of_interest(const Section& level, const Section& header) {
  std::set<Symbol> symbols;
  add_symbols(level, symbols);
  for (Symbol symbol = ' '; symbol <= '~'; ++symbol) symbols.insert(symbol);
  for (const Section* section : {&level, &header}) {
    for (const auto& [symbol, entry] : section->legend) symbols.insert(static_cast<Symbol>(symbol));
  }
  return symbols;
}

Picture row_of(const std::set<Symbol>& symbols) {
  Picture row{Grid<Stroke>({static_cast<int>(symbols.size()), 1})};
  int x = 0;
  for (const Symbol symbol : symbols) row.strokes[{x++, 0}].symbol = static_cast<char32_t>(symbol);
  return row;
}

Section* level_at(Document& document, int depth) {
  const std::vector<const Section*> levels = levels_in(document);
  if (depth < 1 || depth > std::ssize(levels)) return nullptr;
  const Section* level = levels[depth - 1];
  return level == &document.header ? &document.header
                                   : &document.sections[level - document.sections.data()];
}

}  // namespace

// The reader alone knows what a symbol means, so it is given a picture that has them all.
Sketch sketch_of(Document document, const Ruleset& mode, int depth) {
  Sketch sketch;
  Section* level = level_at(document, depth);
  const bool is_drawn = level != nullptr && level->picture;
  if (is_drawn) {
    add_symbols(*level, sketch.taken);
    if (level == &document.header) {  // Its legend is every level's.
      for (const Section& other : document.sections) add_symbols(other, sketch.taken);
    }
    level->picture = row_of(symbols_of_interest(*level, document.header));
  }
  Mistakes ignored;
  sketch.adventure = read_despite_mistakes(document, mode, ignored);
  if (!is_drawn || sketch.adventure == nullptr) return sketch;

  for (const auto& [symbol, tile] : sketch.adventure->levels[depth - 1].tiles) {
    const auto letter = static_cast<char32_t>(symbol);
    const bool is_in_legend =
        level->legend.contains(letter) || document.header.legend.contains(letter);
    const bool is_known = is_in_legend || symbol == '@' || tile.terrain || !is_bare(tile);
    if (!is_known || symbol == kNoSymbol) continue;
    sketch.meanings[symbol] = tile;
    sketch.taken.insert(symbol);
  }
  return sketch;
}

Ink ink_for(const Tile& tile, const Sketch& sketch) {
  const auto will_do = [&](Symbol symbol) {
    const auto meaning = sketch.meanings.find(symbol);
    return symbol != ' ' && symbol != '@' && meaning != sketch.meanings.end() &&
           draws_just(meaning->second, tile);
  };
  if (will_do(symbol_on_screen(tile))) return {symbol_on_screen(tile)};
  for (const auto& [symbol, meaning] : sketch.meanings) {
    if (will_do(symbol)) return {symbol};
  }
  const Symbol symbol = free_symbol(tile, sketch.taken);
  return {symbol, fmt::format("{}: {}", as_typed(symbol), words_for(tile))};
}

std::string words_for(const Tile& tile) {
  std::string words;
  const auto add = [&words](std::string_view name) {
    words.append(words.empty() ? "" : ", ").append(name);
  };
  const Terrain terrain = tile.terrain_or_floor();
  if (terrain != Terrain::Floor || is_bare(tile))
    add(terrain == Terrain::StairsDown ? "exit" : kind_of(terrain).name);
  if (tile.monster != nullptr) add(tile.monster->name);
  if (tile.item != nullptr) add(name_in_files(*tile.item));
  if (tile.trap != nullptr) add(tile.trap->name);
  return words;
}

}  // namespace rl::level_file
