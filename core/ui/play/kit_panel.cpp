#include "ui/play/kit_panel.hpp"

#include "ui/keys/buttons.hpp"
#include "ui/keys/key_names.hpp"
#include "ui/play/gauge_bar.hpp"
#include "ui/play/icons.hpp"

namespace rl::ui {
namespace {

constexpr int kKitIndent = 3;

Lines equipment_rows(int columns, const Context& context) {
  Lines rows;
  for (const PackItemView& item : context.view->pack) {
    if (!item.equipped) continue;
    Line row = with_icon(Line().add(item.glyph, context.theme), context.tileset.of(item), context);
    for (const Line& words : Line(item.name, context.theme.muted).wrapped(columns - kKitIndent)) {
      rows.push_back(row.pad_to(kKitIndent).add(words));
      row = {};
    }
  }
  return rows;
}

// Those that a touch screen has buttons for.
Lines key_rows(int columns, const Context& context) {
  if (!context.offers_keys()) return {};
  Lines keys;
  for (const Button& button : play_buttons(context)) {
    if (button.pad || button.key.code != Key::Code::Character) continue;
    Line key = Line(name_of(button.key), context.theme.accent).add_gap(1);
    keys.push_back(key.add(button.label, context.theme.text).as_button(button.key));
    keys.back().pad_to(columns / 2 - 1);
  }
  return flowed(keys, columns, 1);
}

}  // namespace

void draw_kit(Canvas& canvas, Rect& area, int kept, const Context& context) {
  const HeroView& hero = context.view->hero;
  if (hero.max_hp > 1 && area.height > kept)
    draw_gauge_bar(canvas, take_top(area, 1), health_bar(hero, context.theme), context.theme);
  for (const Lines& rows : {equipment_rows(area.width, context), key_rows(area.width, context)}) {
    if (rows.empty() || height_of(rows) + 1 > area.height - kept) continue;
    take_top(area, 1);
    canvas.write(take_top(area, height_of(rows)), rows);
  }
}

}  // namespace rl::ui
