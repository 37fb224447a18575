#include <algorithm>

#include "app/authoring.hpp"
#include "app/game_setup.hpp"
#include "app/workshop/swatches.hpp"
#include "app/workshop/workshop.hpp"
#include "base/text.hpp"

namespace rl {

static void fields(FieldWriter& field, const Problem& problem) {
  field("line", problem.line);
  field("column", problem.column);
  field("cause", problem.cause);
}

namespace workshop {
namespace {

using level_file::Entry;
using level_file::Section;

struct KeyOutline {
  const Entry& entry;
};

void fields(FieldWriter& field, const KeyOutline& key) {
  field("key", key.entry.key);
  field("line", key.entry.place.line);
  field("column", key.entry.place.column);
}

struct RowOutline {
  int line = 0;
  std::string symbols;
};

void fields(FieldWriter& field, const RowOutline& row) {
  field("line", row.line);
  field("symbols", row.symbols);
}

std::vector<RowOutline> rows_of(const Section& section) {
  if (!section.picture) return {};
  const Grid<level_file::Stroke>& strokes = section.picture->strokes;
  std::vector<RowOutline> rows(strokes.height());
  for (const Pos cell : strokes.bounds()) {
    RowOutline& row = rows[cell.y];
    row.line = std::max(row.line, strokes[cell].place.line);  // A blank has no place.
    append_utf8(row.symbols, strokes[cell].symbol);
  }
  return rows;
}

struct SectionOutline {
  const Section* section = nullptr;
  int depth = 0;  // If it is a level.
  std::vector<Swatch> symbols;
};

void fields(FieldWriter& field, const SectionOutline& outline) {
  const Section& section = *outline.section;
  std::vector<KeyOutline> keys;
  for (const Entry& entry : section.entries) keys.push_back({entry});
  for (const auto& [symbol, entry] : section.legend) keys.push_back({entry});
  field("sort", section.sort);
  field("name", section.name.text);
  field("line", section.place.line);
  field("depth", outline.depth);
  field("keys", keys);
  field("rows", rows_of(section));
  field("symbols", outline.symbols);
}

struct Outline {
  std::string_view title;
  bool is_playable = false;
  std::vector<Problem> problems;
  std::vector<SectionOutline> sections;
  std::vector<Swatch> palette;
};

void fields(FieldWriter& field, const Outline& outline) {
  field("title", outline.title);
  field("isPlayable", outline.is_playable);
  field("problems", outline.problems);
  field("sections", outline.sections);
  field("palette", outline.palette);
}

std::vector<SectionOutline> sections_of(const level_file::Document& document) {
  const std::vector<const Section*> levels = levels_in(document);
  int depth = levels.empty() || levels.front() != &document.header ? 0 : 1;
  std::vector<SectionOutline> sections = {{&document.header, depth}};
  for (const Section& section : document.sections)
    sections.push_back({&section, section.sort == level_file::Sort::Level ? ++depth : 0});
  return sections;
}

std::vector<Swatch> symbols_drawn_in(const level_file::Blueprint& blueprint,
                                     const ui::Tileset& tileset) {
  std::vector<Swatch> symbols;
  for (const auto& [symbol, tile] : blueprint.tiles) {
    if (symbol != kNoSymbol) symbols.push_back(swatch_of(symbol, tile, tileset));
  }
  return symbols;
}

}  // namespace

std::string outline_of(std::string_view text, int depth, const std::vector<std::string>& pictures,
                       const Rulesets& rulesets) {
  // As if stored, so that a picture which the reader has doubts about can still be painted right.
  level_file::Mistakes ignored;
  const level_file::Document document =
      parse_document(text_to_read(text), level_file::Reading::AsStored, ignored);
  const level_file::Sketch sketch =
      sketch_of(document, mode_asked_for(document, rulesets, ignored), depth);

  Outline outline{.title = level_file::kUntitled,
                  .problems = *problems_in(text, std::nullopt, rulesets),
                  .sections = sections_of(document)};
  outline.is_playable =
      outline.problems.empty() || set_up({.level = std::string(text)}, rulesets).has_value();
  if (sketch.adventure == nullptr) return to_json(outline);

  const ui::Tileset tileset(pictures);
  outline.title = sketch.adventure->story.title;
  outline.palette = palette_for(sketch, tileset);
  for (SectionOutline& level : outline.sections) {
    if (level.depth == 0) continue;
    level.symbols = level.depth == depth
                        ? meanings_on(*level.section, document.header, sketch, tileset)
                        : symbols_drawn_in(sketch.adventure->levels[level.depth - 1], tileset);
  }
  return to_json(outline);
}

}  // namespace workshop
}  // namespace rl
