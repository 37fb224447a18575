#include <algorithm>
#include <utility>

#include "ui/keys/actions.hpp"
#include "ui/play/layout.hpp"
#include "ui/ui.hpp"

// Turns the mouse into keys, by the hot spots that the top screen recorded as it was drawn.
namespace rl::ui {

std::optional<Request> Ui::point(Key gesture) {
  if (too_small()) return std::nullopt;
  if (context_.in_demo && overlays_.empty())
    return gesture.code == Key::Code::Click ? press({.code = Key::Code::Escape}) : std::nullopt;
  const bool inspects = gesture.code == Key::Code::RightClick;
  const std::optional<Key> key = meaning_of(inspects ? Key::Code::Click : gesture.code, gesture.at);
  const bool on_map = key && key->code == Key::Code::MapCell;
  if (!std::exchange(context_.has_mouse, true)) frame_is_stale_ = true;

  if (gesture.code == Key::Code::Hover) {
    hover_over(on_map && only_plays() ? std::optional(key->at) : std::nullopt);
    return key && !on_map ? press(*key) : std::nullopt;
  }
  if (!key) return std::nullopt;
  if (gesture.code == Key::Code::Click) return click_on(*key);
  if (!inspects) return press(*key);
  if (on_map) return look_at(key->at);
  return key->code == Key::Code::MenuRow ? press(*key) : std::nullopt;
}

std::optional<Key> Ui::meaning_of(Key::Code gesture, Pos at) {
  frame();
  if (const HotSpots::Spot* spot = spots_.find(gesture, at)) return spot->key;
  if (!shows_map() || (gesture != Key::Code::Hover && gesture != Key::Code::Click))
    return std::nullopt;
  const std::optional<Pos> cell = context_.camera.cell_at(at, layout_of(context_).map);
  if (!cell || !context_.view->map.contains(*cell)) return std::nullopt;
  return key_of_cell(*cell);
}

std::optional<Request> Ui::click_on(Key key) {
  constexpr Key kConfirm = {.code = Key::Code::Enter};
  if (key.code == Key::Code::MenuRow) {
    const std::optional<Request> request = press(key);
    return request ? request : press(kConfirm);
  }
  const std::optional<Pos> cursor = screens_.back()->focus();
  if (key.code != Key::Code::MapCell || !cursor) return press(key);
  return key.at == *cursor ? press(kConfirm) : move_cursor(key.at);
}

std::optional<Request> Ui::look_at(Pos cell) {
  if (only_plays()) {
    const Camera camera = context_.camera;
    follow(perform(action_with_id("look"), context_));
    context_.camera = camera;
  }
  return screens_.back()->focus() ? move_cursor(cell) : std::nullopt;
}

// The map holds still, so that a second click finds the same cell.
std::optional<Request> Ui::move_cursor(Pos cell) {
  const Camera camera = context_.camera;
  std::optional<Request> request = press(key_of_cell(cell));
  context_.camera = camera;
  return request;
}

void Ui::hover_over(std::optional<Pos> cell) {
  if (std::exchange(hovered_, cell) != cell) frame_is_stale_ = true;
}

Buttons Ui::buttons() {
  constexpr Key kBack = {.code = Key::Code::Escape};
  if (top_stands_alone()) return top().buttons();
  if (context_.in_demo) return {{"Back", kBack}};
  frame();
  Buttons buttons = only_plays() ? play_buttons(context_) : prompt_buttons(spots_);
  const bool covered = screens_.size() > 1 || !overlays_.empty();
  const bool has_way_back = std::any_of(buttons.begin(), buttons.end(),
                                        [&](const Button& button) { return button.key == kBack; });
  if (covered && !has_way_back) buttons.push_back({is_busy() ? "Stop" : "Back", kBack});
  if (buttons.empty()) buttons.push_back({"OK", {.code = Key::Code::Enter}});
  if (context_.view != nullptr && has_ended_ && !covered) return buttons;  // Nothing to steer.
  const Buttons pad = pad_buttons(context_);
  buttons.insert(buttons.end(), pad.begin(), pad.end());
  return buttons;
}

bool Ui::scrolls() { return meaning_of(Key::Code::WheelDown, {}).has_value(); }

bool Ui::shows_map() const {
  return context_.view != nullptr && !context_.view->ending && !context_.in_demo;
}

bool Ui::only_plays() const { return shows_map() && screens_.size() == 1 && overlays_.empty(); }

}  // namespace rl::ui
