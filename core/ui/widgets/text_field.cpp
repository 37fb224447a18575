#include "ui/widgets/text_field.hpp"

#include "base/text.hpp"

namespace rl::ui {
namespace {

std::string typed_text(std::u32string_view typed) {
  std::string text;
  for (const char32_t character : typed) append_utf8(text, character);
  return text;
}

}  // namespace

std::string TextField::text() const { return typed_text(typed_); }

bool TextField::edit(Key key) {
  if (key.code == Key::Code::Backspace || key.code == Key::Code::Delete) {
    if (!typed_.empty()) typed_.pop_back();
    return true;
  }
  if (key.code != Key::Code::Character || key.ctrl) return false;
  if (typed_.size() < longest_) typed_ += key.character;
  return true;
}

void TextField::draw(Canvas& canvas, const Rect& row, const Theme& theme) const {
  // The end is what is being typed, so it is the start that gives way.
  std::u32string_view shown = typed_;
  Line line = Line(": ", theme.accent).add(text(), theme.strong);
  while (line.width() >= row.width && !shown.empty()) {
    shown.remove_prefix(1);
    line = Line(": …", theme.accent).add(typed_text(shown), theme.strong);
  }
  canvas.fill(row, theme.selection);
  canvas.say({Line(typed_.empty() ? "Nothing typed yet." : "Typed: " + text(), {})});
  const Canvas::Hush hush(canvas);
  canvas.write(row, line);
  canvas.place_cursor({row.x + line.width(), row.y});
}

}  // namespace rl::ui
