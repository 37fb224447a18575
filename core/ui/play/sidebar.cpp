#include "ui/play/sidebar.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/house_marks.hpp"
#include "ui/play/names.hpp"
#include "ui/play/status.hpp"

namespace rl::ui {
namespace {

constexpr int kGlyphColumns = 2;

struct Health {
  int hp = 0;
  int max_hp = 0;
};

struct Entry {
  Glyph glyph;
  std::string_view name;
  Pos pos;
  Line note;
  std::optional<Health> health;
  Lines conditions;
  char32_t symbol = static_cast<char32_t>(glyph.symbol);

  Lines name_rows(int columns, const Theme& theme) const {
    return Line(name, theme.text).wrapped(columns - kGlyphColumns);
  }
};

Entry entry_of(const MonsterView& monster, int columns, const Context& context) {
  const Theme& theme = context.theme;
  Entry entry{.glyph = monster.glyph, .name = monster.name, .pos = monster.pos};
  if (is_person(monster, *context.view)) return entry;
  if (!monster.mirage) entry.health = Health{monster.hp, monster.max_hp};
  Lines labels;
  const bool in_heist = context.view->heist.has_value();
  const Line awareness = (in_heist ? watchfulness_label : awareness_label)(monster, theme);
  const int heading = Line(monster.name, theme.text).width() + 3 + awareness.width();
  if (heading <= columns) {
    entry.note = awareness;
  } else {
    append(labels, awareness.wrapped(columns));
  }
  if (!in_heist || sign_over(monster) != U'z') append(labels, conditions_of(monster, theme));
  if (monster.unaware && !monster.peaceful && !in_heist)
    labels.push_back(sneak_attack_label(theme));
  entry.conditions = flowed(labels, columns, 2);
  return entry;
}

Entry entry_of(const FloorItemView& item, const Context& context) {
  const PlayerView& view = *context.view;
  Entry entry = {item.glyph, item.name, item.pos};
  if (view.heist && view.heist->prize_at == item.pos)
    entry.symbol = prize_symbol(context.host.ascii);
  return entry;
}

// In sight or not, as they are what the hero has come for.
Entry coffer_entry(Pos cell, int columns, const Context& context) {
  const TerrainKind& kind = kind_of(Terrain::Coffer);
  Entry entry = {kind.glyph, kind.name, cell};
  const auto room = columns - kGlyphColumns - std::ssize(kind.name) - 1;
  const Line way(bearing(context.view->hero.pos, cell), context.theme.muted);
  const Line contents(contents_of_coffer(cell, *context.view), context.theme.gold);
  if (contents.width() <= room) {
    entry.note = contents;
    const Line both = Line(way).add_gap(1).add(contents);
    if (both.width() <= room) entry.note = both;
  } else {
    entry.conditions = contents.wrapped(columns);
  }
  return entry;
}

Lines gold_rows(const PlayerView& view, int columns, const Theme& theme) {
  const auto sum = [&](std::string_view label, int gold) {
    return Line(label, theme.muted).add(std::to_string(gold), theme.gold);
  };
  return flowed({sum("Purse ", view.hero.gold), sum("Banked ", view.heist->banked)}, columns, 2);
}

std::vector<Entry> entries_of(int columns, const Context& context) {
  const PlayerView& view = *context.view;
  std::vector<Entry> entries;
  entries.push_back({.glyph = {'@', Hue::White},
                     .name = context.name,
                     .pos = view.hero.pos,
                     .health = Health{view.hero.hp, view.hero.max_hp},
                     .conditions = flowed(conditions_of_hero(context), columns, 2)});
  if (view.heist) append(entries.front().conditions, gold_rows(view, columns, context.theme));
  for (const bool runners : {true, false}) {
    for (const MonsterView& monster : view.monsters) {
      if (runs_for_the_bell(monster) == runners)
        entries.push_back(entry_of(monster, columns, context));
    }
  }
  for (const Pos cell : known_coffers(view))
    entries.push_back(coffer_entry(cell, columns, context));
  for (const FloorItemView& item : view.items) {
    if (view.sight[item.pos].in_sight && !is_coffer_at(item.pos, view))
      entries.push_back(entry_of(item, context));
  }
  for (const TrapView& trap : view.traps) {
    if (view.sight[trap.pos].in_sight) entries.push_back({trap.glyph, trap.name, trap.pos});
  }
  for (const Pos cell : known_stairs(view)) {
    if (!view.sight[cell].in_sight) continue;
    entries.push_back({kind_of(view.map[cell]).glyph, terrain_name(view.map[cell], view), cell});
  }
  for (const Pos cell : known_fixtures(view)) {
    if (!view.sight[cell].in_sight) continue;
    const TerrainKind& kind = kind_of(view.map[cell]);
    entries.push_back({.glyph = kind.glyph,
                       .name = kind.name,
                       .pos = cell,
                       .symbol = context.palette.symbol_of(view.map[cell])});
  }
  return entries;
}

// A bar, with its figures beside it.
void draw_meter(Canvas& canvas, Rect row, Health health, const Theme& theme) {
  constexpr int kFiguresWidth = 8;
  const int most = std::max(health.max_hp, 1);
  const int hp = std::clamp(health.hp, 0, most);
  canvas.write(take_right(row, kFiguresWidth), Line(fmt::format("{}/{}", hp, most), theme.muted),
               Align::Right);

  const int filled = (hp * row.width + most - 1) / most;
  canvas.fill(row, theme.meter_empty);
  canvas.fill({row.x, row.y, filled, 1}, is_low(hp, most) ? theme.meter_low : theme.meter_full,
              true);
}

void draw_entry(Canvas& canvas, Rect area, const Entry& entry, const Lines& name,
                const Theme& theme) {
  canvas.spots().add_map_cell(area, entry.pos);
  Rect heading = take_top(area, height_of(name));
  if (!entry.note.empty()) {
    canvas.write(take_right(heading, entry.note.width() + 1), entry.note, Align::Right);
  }
  canvas.write(take_right(heading, heading.width - kGlyphColumns), name);
  canvas.write(heading, Line().add_symbol(entry.symbol, theme.pen_of(entry.glyph.hue)));
  if (entry.health) draw_meter(canvas, take_top(area, 1), *entry.health, theme);
  canvas.write(area, entry.conditions);
}

}  // namespace

void draw_sidebar(Canvas& canvas, const Rect& area, const Context& context) {
  const Theme& theme = context.theme;
  canvas.fill(area, theme.panel);
  Rect rest = inset(area, area.width > 24 ? 2 : 1);
  take_top(rest, 1);
  const Rect last_row = take_bottom(rest, 1);

  const std::vector<Entry> entries = entries_of(rest.width, context);
  std::size_t left = entries.size();
  for (const Entry& entry : entries) {
    const Lines name = entry.name_rows(rest.width, theme);
    const int rows = height_of(name) + (entry.health ? 2 : 0) + height_of(entry.conditions);
    if (rows > rest.height) break;
    draw_entry(canvas, take_top(rest, rows), entry, name, theme);
    --left;
  }
  if (left > 0) canvas.write(last_row, Line(fmt::format("and {} more", left), theme.muted));
}

}  // namespace rl::ui
