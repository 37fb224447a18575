#include "ui/widgets/text_field.hpp"

#include "base/text.hpp"

namespace rl::ui {

std::string TextField::text() const {
  std::string text;
  for (const char32_t character : typed_) append_utf8(text, character);
  return text;
}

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
  const Line line = Line(": ", theme.accent).add(text(), theme.strong);
  canvas.fill(row, theme.selection);
  canvas.write(row, line);
  canvas.place_cursor({row.x + line.width(), row.y});
}

}  // namespace rl::ui
