#include <utility>

#include "base/clusters.hpp"
#include "base/text.hpp"
#include "ui/draw/characters.hpp"
#include "ui/play/pointing.hpp"
#include "ui/play/sign.hpp"
#include "ui/screens/houses.hpp"
#include "ui/screens/practice.hpp"
#include "ui/ui.hpp"

// The screens as a frame, and as speech.
namespace rl::ui {
namespace {

void draw_too_small(Canvas& canvas, const Theme& theme) {
  const Rect window = canvas.bounds();
  const std::string need =
      fmt::format("Rushlight needs {}x{}.", kLeastWindow.width, kLeastWindow.height);
  Lines lines = Line("Window too small", theme.accent).wrapped(window.width);
  append(lines, Line(need, theme.text).wrapped(window.width));
  canvas.write(centred_in(window, {window.width, height_of(lines)}), lines, Align::Centre);
}

}  // namespace

Color Ui::page_color() const { return top().page_color(context_); }

const Frame& Ui::frame() {
  if (!frame_is_stale_) return frame_;
  frame_is_stale_ = false;

  Canvas canvas(frame_, context_.host.ascii);
  canvas.set_touch(context_.host.touch);
  canvas.fill(canvas.bounds(), page_color());
  frame_.cursor.reset();
  frame_.tiles.clear();
  if (too_small()) {
    draw_too_small(canvas, context_.theme);
    return frame_;
  }
  const bool has_banner = context_.practice && context_.practice->has_banner && !top_stands_alone();
  if (has_banner) canvas.set_bounds(context_.window);
  // Only a game in play is worth seeing behind a dialog: scraps of another menu would confuse.
  const bool is_dialog = &top() != screens_.front().get() && !top_stands_alone();
  if (context_.view != nullptr && !has_ended_ && is_dialog && !is_choosing_a_house(context_)) {
    screens_.front()->draw(canvas, context_);
    frame_.cursor.reset();
    canvas.spots().clear();
  }
  top().draw(canvas, context_);
  if (hovered_ && only_plays()) draw_pointing(canvas, *hovered_, context_);
  if (has_banner) {
    canvas.set_bounds(frame_.cells.bounds());
    draw_practice_banner(canvas, only_plays(), context_);
  }
  canvas.finish();
  spots_ = std::move(canvas.spots());
  lines_cut_ = canvas.lines_cut();
  return frame_;
}

std::string Ui::wording_of(const Message& message) const {
  return message.tone == Tone::Hint ? sign_text(message.text, context_) : message.text;
}

int Ui::lines_cut() {
  frame();
  return lines_cut_;
}

Size Ui::wanted_window() const {
  if (top_stands_alone()) return top().wanted_window();
  const Size wanted = context_.view != nullptr ? window_for_level_ : kLeastWindow;
  return {wanted.width, wanted.height + (context_.practice ? 1 : 0)};
}

Speech Ui::take_speech() {
  Speech speech = news_aloud();
  for (std::string& line : speech) line = context_.host.ascii ? in_ascii(line) : visible(line);
  return speech;
}

Speech Ui::news_aloud() {
  if (!narrator_ || is_busy()) return {};
  if (const std::optional<std::string> caption = top().caption(context_))
    return std::exchange(spoken_caption_, *caption) != *caption ? Speech{*caption} : Speech{};
  if (!overlays_.empty()) return narrator_->speak(&top(), context_);
  const bool on_map = context_.view != nullptr && !has_ended_ && screens_.size() == 1;
  return narrator_->speak(on_map ? nullptr : screens_.back().get(), context_);
}

}  // namespace rl::ui
