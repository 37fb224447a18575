#include "ui/play/sidebar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <variant>

#include "base/text.hpp"
#include "ui/play/awareness.hpp"
#include "ui/play/coffers.hpp"
#include "ui/play/fixtures.hpp"
#include "ui/play/house_marks.hpp"
#include "ui/play/icons.hpp"
#include "ui/play/kit_panel.hpp"
#include "ui/play/names.hpp"
#include "ui/play/status.hpp"
#include "ui/play/thief_panel.hpp"

namespace rl::ui {
namespace {

constexpr int kGlyphColumns = 3;  // Two for a picture, and a space.

struct Health {
  int hp = 0;
  int max_hp = 0;
};

struct Entry {
  Glyph glyph;
  std::string_view name;
  Pos pos;
  std::variant<const HeroView*, const MonsterView*, const ItemView*, const TrapView*,
               const Terrain*>
      thing;
  Line note;
  std::optional<Health> health;
  Lines conditions;
  char32_t symbol = static_cast<char32_t>(glyph.symbol);

  Lines name_rows(int columns, const Theme& theme) const {
    return Line(name, theme.text)
        .wrapped(columns - kGlyphColumns - (note.empty() ? 0 : note.width() + 1));
  }

  int height_in(int columns, const Theme& theme) const {
    return height_of(name_rows(columns, theme)) + (health ? 2 : 0) + height_of(conditions);
  }
};

// Its HP are few, so figures serve for a bar, and what it is doing has a row to itself.
Entry entry_in_heist(const MonsterView& monster, int columns, const Context& context) {
  const Theme& theme = context.theme;
  Entry entry = {monster.glyph, monster.name, monster.pos, &monster};
  if (is_person(monster, *context.view)) return entry;
  if (!monster.mirage && !monster.stands_apart)
    entry.note = {fmt::format("{}/{}", monster.hp, monster.max_hp), theme.muted};
  const int indent = monster.runs_for_bell ? 0 : kGlyphColumns;
  Line state = watchfulness_label(monster, theme);
  if (has_a_facing(monster) && monster.doing.empty()) {
    Line facing(fmt::format(", facing {}", bearing({}, offset_of(monster.facing))), theme.muted);
    if (state.width() + facing.width() > columns - indent)
      facing = Line(" ", {}).add_symbol(arrow_for(monster.facing, context.host.ascii), theme.muted);
    state.add(facing);
  }
  if (sign_over(monster) != U'z') {
    for (const Line& label : conditions_of(monster, theme)) state.add(", ", theme.muted).add(label);
  }
  for (const Line& row : state.wrapped(columns - indent))
    entry.conditions.push_back(Line().add_gap(indent).add(row));
  return entry;
}

Entry entry_of(const MonsterView& monster, int columns, const Context& context) {
  const Theme& theme = context.theme;
  if (context.view->heist) return entry_in_heist(monster, columns, context);
  Entry entry = {monster.glyph, monster.name, monster.pos, &monster};
  if (is_person(monster, *context.view)) return entry;
  if (!monster.mirage) entry.health = Health{monster.hp, monster.max_hp};
  Lines labels;
  const Line awareness = awareness_label(monster, theme);
  const int heading =
      Line(monster.name, theme.text).width() + kGlyphColumns + 1 + awareness.width();
  if (heading <= columns) {
    entry.note = awareness;
  } else {
    append(labels, awareness.wrapped(columns));
  }
  append(labels, conditions_of(monster, theme));
  if (monster.unaware && !monster.peaceful) labels.push_back(sneak_attack_label(theme));
  entry.conditions = flowed(labels, columns, 2);
  return entry;
}

Entry entry_of(const FloorItemView& item, const Context& context) {
  const PlayerView& view = *context.view;
  Entry entry = {item.glyph, item.name, item.pos, &item};
  if (view.heist && view.heist->prize_at == item.pos)
    entry.symbol = prize_symbol(context.host.ascii);
  return entry;
}

// In sight or not, as they are what the hero has come for.
Entry coffer_entry(Pos cell, int columns, const Context& context) {
  const TerrainKind& kind = kind_of(Terrain::Coffer);
  Entry entry = {kind.glyph, kind.name, cell, &context.view->map[cell]};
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

std::vector<Entry> entries_of(int columns, const Context& context) {
  const PlayerView& view = *context.view;
  std::vector<Entry> entries;
  for (const bool runners : {true, false}) {
    for (const MonsterView& monster : view.monsters) {
      if (monster.runs_for_bell == runners) entries.push_back(entry_of(monster, columns, context));
    }
  }
  for (const Pos cell : known_coffers(view))
    entries.push_back(coffer_entry(cell, columns, context));
  for (const FloorItemView& item : view.items) {
    if (view.sight[item.pos].in_sight && !is_coffer_at(item.pos, view))
      entries.push_back(entry_of(item, context));
  }
  for (const TrapView& trap : view.traps) {
    if (view.sight[trap.pos].in_sight) entries.push_back({trap.glyph, trap.name, trap.pos, &trap});
  }
  for (const Pos cell : known_stairs(view)) {
    if (!view.sight[cell].in_sight) continue;
    entries.push_back(
        {kind_of(view.map[cell]).glyph, terrain_name(view.map[cell], view), cell, &view.map[cell]});
  }
  for (const Pos cell : known_fixtures(view)) {
    if (!view.sight[cell].in_sight) continue;
    const TerrainKind& kind = kind_of(view.map[cell]);
    entries.push_back({.glyph = kind.glyph,
                       .name = kind.name,
                       .pos = cell,
                       .thing = &view.map[cell],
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

void draw_entry(Canvas& canvas, Rect& rest, const Entry& entry, const Context& context) {
  const Theme& theme = context.theme;
  Rect area = take_top(rest, entry.height_in(rest.width, theme));
  canvas.spots().add_map_cell(area, entry.pos);
  const Lines name = entry.name_rows(area.width, theme);
  Rect heading = take_top(area, height_of(name));
  if (!entry.note.empty()) {
    canvas.write(take_right(heading, entry.note.width() + 1), entry.note, Align::Right);
  }
  canvas.write(take_right(heading, heading.width - kGlyphColumns), name);
  canvas.write(heading, Line().add_symbol(entry.symbol, theme.pen_of(entry.glyph.hue)));
  std::visit(
      [&](const auto* thing) {
        draw_icon(canvas, {heading.x, heading.y}, *thing, context);
      },
      entry.thing);
  if (entry.health) draw_meter(canvas, take_top(area, 1), *entry.health, theme);
  canvas.write(area, entry.conditions);
}

// The usual deeds give way to the creatures in sight.
void draw_deeds(Canvas& canvas, Rect& rest, std::span<const Entry> creatures,
                const Context& context) {
  int spare = rest.height - 2;
  for (const Entry& entry : creatures) spare -= entry.height_in(rest.width, context.theme);
  Lines deeds = deeds_at_hand(rest.width, true, context);
  if (height_of(deeds) > spare) deeds = deeds_at_hand(rest.width, false, context);
  if (deeds.empty() || height_of(deeds) >= rest.height) return;
  take_top(rest, 1);
  canvas.write(take_top(rest, height_of(deeds)), deeds);
}

// At the foot. They are named if everything else has room, and give way to any creature.
void draw_boons(Canvas& canvas, Rect& rest, std::span<const Entry> entries,
                const Context& context) {
  const auto left_by = [&](std::span<const Entry> some) {
    int spare = rest.height - 1;
    for (const Entry& entry : some) spare -= entry.height_in(rest.width, context.theme);
    return spare;
  };
  Lines boons = boons_at_a_glance(rest.width, true, context);
  if (height_of(boons) > left_by(entries)) boons = boons_at_a_glance(rest.width, false, context);
  if (boons.empty() || height_of(boons) > left_by(entries.first(context.view->monsters.size())))
    return;
  canvas.write(take_bottom(rest, height_of(boons)), boons);
  take_bottom(rest, 1);
}

}  // namespace

void draw_sidebar(Canvas& canvas, const Rect& area, const Context& context) {
  const Theme& theme = context.theme;
  const PlayerView& view = *context.view;
  canvas.fill(area, theme.panel);
  Rect rest = inset(area, area.width > 26 ? 2 : 1);
  take_top(rest, 1);
  if (view.heist && context.offers_keys()) {
    const Lines& prompts = context.standing_prompts;
    canvas.write(take_bottom(rest, 1),
                 prompts.front().width() <= rest.width ? prompts.front() : prompts.back());
  }
  take_bottom(rest, 1);  // For the count of what there is no room for.

  std::string name = context.name;
  if (view.heist) {
    const std::string in_full = fmt::format("{}, {}", name, id_of(view.heist->terms.calling));
    if (Line(in_full, {}).width() <= rest.width - kGlyphColumns) name = in_full;
  }
  draw_entry(canvas, rest, {{'@', Hue::White}, name, view.hero.pos, &view.hero}, context);
  const std::vector<Entry> entries = entries_of(rest.width, context);
  if (view.heist) {
    draw_thief(canvas, rest, context);
    draw_deeds(canvas, rest, std::span(entries).first(view.monsters.size()), context);
  } else {
    int kept = 1;
    for (const Entry& entry : entries) kept += entry.height_in(rest.width, theme);
    draw_kit(canvas, rest, kept, context);
  }
  take_top(rest, 1);
  if (view.heist) draw_boons(canvas, rest, entries, context);

  std::size_t left = entries.size();
  for (const Entry& entry : entries) {
    if (entry.height_in(rest.width, theme) > rest.height) break;
    draw_entry(canvas, rest, entry, context);
    --left;
  }
  if (left > 0) canvas.write(row_of(rest, 0), Line(fmt::format("and {} more", left), theme.muted));
}

}  // namespace rl::ui
