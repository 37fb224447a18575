#include "ui/play/advice.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/play/sign.hpp"
#include "ui/progress.hpp"

namespace rl::ui {
namespace {

constexpr int kKeysOfAdvice = 6;
constexpr int kKeysBetweenTips = 3;
constexpr int kKeysOfAdviceInDanger = 3;
constexpr int kRowsLeftToLog = 2;

// A chase cannot wait for the last hint to run its course.
bool is_time_for_a_tip(const Context& context) {
  if (!makes_progress(context) || context.view->question || context.view->ending) return false;
  const Advice& advice = context.advice;
  const bool is_hunted =
      std::ranges::any_of(context.view->monsters, [](const MonsterView& monster) {
        return monster.mood == Mood::Angered && monster.noticed == Noticed::Hero;
      });
  if (is_hunted) return advice.keys_left <= kKeysOfAdvice - kKeysOfAdviceInDanger;
  return advice.keys_left == 0 && advice.pause == 0;
}

// Empty if the player has had them all.
std::string take_next_tip(Context& context) {
  const PlayerView& view = *context.view;
  for (const Tip& tip : view.heist->tips) {
    if (note_progress(fmt::format("{}{}", kHintPrefix, tip.id), context))
      return sign_text(tip.text, context);
  }
  for (const MonsterView& monster : view.monsters) {
    // A hired man no longer does as his kind do.
    if (monster.side != Allegiance::Ally && !monster.description.empty() &&
        note_progress(fmt::format("{}monster/{}", kHintPrefix, monster.kind), context))
      return fmt::format("{}: {}", capitalised(std::string(monster.name)), monster.description);
  }
  return "";
}

}  // namespace

void take_advice(Events& events, Context& context) {
  const PlayerView& view = *context.view;
  if (!view.heist) return;
  std::string text;
  bool has_grave_news = false;
  for (const Event& event : events) {
    const auto* message = std::get_if<Message>(&event);
    has_grave_news = has_grave_news || (message != nullptr && message->tone == Tone::Grave);
    // A sign has a place of its own.
    if (message != nullptr && message->tone == Tone::Hint && message->text != view.hint)
      text = sign_text(message->text, context);
  }
  if (text.empty() && !has_grave_news && is_time_for_a_tip(context)) text = take_next_tip(context);
  if (text.empty()) return;
  events.emplace_back(Passage{"Hint", text});
  context.advice = {std::move(text), kKeysOfAdvice, kKeysBetweenTips};
}

void age_advice(Advice& advice) {
  int& count = advice.keys_left > 0 ? advice.keys_left : advice.pause;
  count = std::max(count - 1, 0);
}

Rect place_of_advice(const Layout& layout, const Context& context) {
  const Advice& advice = context.advice;
  if (advice.keys_left <= 0) return {};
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

void draw_advice(Canvas& canvas, const Rect& place, const Context& context) {
  if (place.empty()) return;
  const Lines lines =
      Line(context.advice.text, {.ink = context.theme.accent.ink}).wrapped(place.width - 2);
  canvas.fill(place, context.theme.selection, true);
  canvas.write(inset(place, 1), lines);
}

}  // namespace rl::ui
