#include "ui/play/sign.hpp"

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/keys/buttons.hpp"
#include "ui/speech/transcript.hpp"

namespace rl::ui {
namespace {

struct SignPart {
  std::string text;
  bool names_keys = false;
};

// A key keeps its brackets, or one such as > or . would be lost among the words.
SignPart keys_named(std::string_view word, const Context& context) {
  if (word == "move") return {context.host.touch ? "arrow buttons" : "arrow keys", true};
  const Action* action = row_with_id(all_actions(), word);
  if (action == nullptr) return {fmt::format("[{}]", word)};
  const std::string name =
      context.host.touch ? button_name_of(*action) : context.keys.key_for(word);
  return {fmt::format("[{}]", name), true};
}

std::vector<SignPart> with_keys(std::string_view text, const Context& context) {
  std::vector<SignPart> parts;
  while (!text.empty()) {
    const std::size_t close = std::min(text.find(']'), text.size() - 1);
    const std::size_t open = text.rfind('[', close);
    if (text[close] == ']' && open != std::string_view::npos) {
      const std::string_view word = text.substr(open + 1, close - open - 1);
      parts.push_back({std::string(text.substr(0, open)) + (word == "move" ? "the " : "")});
      parts.push_back(keys_named(word, context));
    } else {
      parts.push_back({std::string(text.substr(0, close + 1))});
    }
    text.remove_prefix(close + 1);
  }
  return parts;
}

}  // namespace

Lines sign_lines(int columns, const Context& context) {
  Line line;
  for (const SignPart& part : with_keys(context.spelling.of(context.view->hint), context))
    line.add(part.text, part.names_keys ? context.theme.accent : context.theme.text);
  return line.wrapped(columns - 2);
}

std::string sign_text(std::string_view sign, const Context& context) {
  std::string text;
  for (const SignPart& part : with_keys(context.spelling.of(sign), context)) text += part.text;
  return text;
}

void draw_sign(Canvas& canvas, const Rect& area, const Context& context) {
  canvas.fill(area, context.theme.selection, true);
  const Rect inside = inset(area, 1);
  canvas.write(inside, clipped(sign_lines(area.width, context), {inside.width, inside.height}));
}

}  // namespace rl::ui
