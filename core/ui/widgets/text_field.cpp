#include "ui/widgets/text_field.hpp"

#include "base/text.hpp"

namespace rl::ui {
namespace {

void erase_last_cluster(std::string& text) {
  std::size_t last = 0;
  for (std::string_view rest = text; !rest.empty();) last = take_cluster(rest).text.size();
  text.resize(text.size() - last);
}

}  // namespace

bool TextField::edit(Key key) {
  if (key.code == Key::Code::Backspace || key.code == Key::Code::Delete) {
    erase_last_cluster(typed_);
    is_full_ = false;
    return true;
  }
  if (key.code != Key::Code::Character || key.ctrl) return false;
  if (is_full_ || is_hidden(key.character)) return true;
  append_utf8(typed_, key.character);
  is_full_ = cut_to(typed_, limit_).size() < typed_.size();
  if (is_full_) erase_last_cluster(typed_);
  return true;
}

void TextField::draw(Canvas& canvas, const Rect& row, const Theme& theme) const {
  // The end is what is being typed, so it is the start that gives way.
  std::string_view shown = typed_;
  Line line = Line(": ", theme.accent).add(text(), theme.strong);
  while (line.width() >= row.width && !shown.empty()) {
    take_cluster(shown);
    line = Line(": …", theme.accent).add(shown, theme.strong);
  }
  canvas.fill(row, theme.selection);
  canvas.say({Line(typed_.empty() ? "Nothing typed yet." : "Typed: " + text(), {})});
  const Canvas::Hush hush(canvas);
  canvas.write(row, line);
  canvas.place_cursor({row.x + line.width(), row.y});
}

}  // namespace rl::ui
