#include "ui/play/advice.hpp"

#include <algorithm>

#include "ui/play/layout.hpp"
#include "ui/play/sign.hpp"

namespace rl::ui {
namespace {

constexpr int kKeysOfAdvice = 6;
constexpr int kRowsLeftToLog = 2;

}  // namespace

void take_advice(Events& events, Context& context) {
  const PlayerView& view = *context.view;
  if (!view.heist) return;
  std::string text;
  for (const Event& event : events) {
    const auto* message = std::get_if<Message>(&event);
    // A sign has a place of its own.
    if (message != nullptr && message->tone == Tone::Hint && message->text != view.hint)
      text = sign_text(message->text, context);
  }
  if (text.empty()) return;
  events.emplace_back(Passage{"Hint", text});
  context.advice = {std::move(text), kKeysOfAdvice};
}

Rect place_of_advice(const Context& context) {
  const Advice& advice = context.advice;
  if (advice.keys_left <= 0) return {};
  const Layout layout = layout_of(context);
  const int rows = height_of(Line(advice.text, {}).wrapped(layout.log.width - 2));
  const Rect& map = layout.map;
  const PlayerView& view = *context.view;
  Rect place = {layout.log.x, std::min(layout.log.y, layout.log.bottom() + 1 - rows),
                layout.log.width, rows};
  if (layout.log.height < rows + kRowsLeftToLog) {
    const bool hero_is_low = 2 * view.hero.pos.y >= view.map.height();
    if (map.height >= view.map.height() && rows <= 2) {
      place.y = hero_is_low ? map.y : map.bottom() + 1 - rows;
    } else if (advice.keys_left < kKeysOfAdvice) {
      return {};
    }
  }
  // That the game cannot be saved matters more, and is told in the same place.
  if (place.bottom() >= layout.log.y && !context.records.storage_warning.empty()) return {};
  return place;
}

void draw_advice(Canvas& canvas, const Context& context) {
  const Rect place = place_of_advice(context);
  if (place.empty()) return;
  const Lines lines =
      Line(context.advice.text, {.ink = context.theme.accent.ink}).wrapped(place.width - 2);
  canvas.fill(place, context.theme.selection, true);
  canvas.write(inset(place, 1), lines);
}

}  // namespace rl::ui
