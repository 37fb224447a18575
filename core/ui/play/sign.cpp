#include "ui/play/sign.hpp"

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/keys/buttons.hpp"

namespace rl::ui {
namespace {

// A key keeps its brackets, or one such as > or . would be lost among the words.
Line keys_named(std::string_view word, const Context& context) {
  const Theme& theme = context.theme;
  if (word == "move")
    return Line("the ", theme.text)
        .add(context.host.touch ? "arrow buttons" : "arrow keys", theme.accent);
  const Action* action = row_with_id(all_actions(), word);
  if (action == nullptr) return {fmt::format("[{}]", word), theme.text};
  const std::string name =
      context.host.touch ? button_name_of(*action) : context.keys.key_for(word);
  return {fmt::format("[{}]", name), theme.accent};
}

Line with_keys(std::string_view text, const Context& context) {
  const Theme& theme = context.theme;
  Line line;
  while (!text.empty()) {
    const std::size_t close = std::min(text.find(']'), text.size() - 1);
    const std::size_t open = text.rfind('[', close);
    if (text[close] == ']' && open != std::string_view::npos) {
      line.add(text.substr(0, open), theme.text);
      line.add(keys_named(text.substr(open + 1, close - open - 1), context));
    } else {
      line.add(text.substr(0, close + 1), theme.text);
    }
    text.remove_prefix(close + 1);
  }
  return line;
}

}  // namespace

Lines sign_lines(int columns, const Context& context) {
  return with_keys(context.view->hint, context).wrapped(columns - 2);
}

void draw_sign(Canvas& canvas, const Rect& area, const Context& context) {
  canvas.fill(area, context.theme.selection, true);
  const Rect inside = inset(area, 1);
  canvas.write(inside, clipped(sign_lines(area.width, context), {inside.width, inside.height}));
}

}  // namespace rl::ui
