#include "ui/widgets/panel.hpp"

#include <algorithm>
#include <limits>

#include "base/text.hpp"
#include "ui/keys/keymap.hpp"

namespace rl::ui {
namespace {

constexpr Size kMargin = {2, 1};  // The border, and a space inside it at the sides.

// Keeps what lies behind from touching the border, and leaves no strip too thin to read.
void clear_beside(Canvas& canvas, const Rect& box, const Theme& theme) {
  constexpr int kThinnestStrip = 8;
  const int width = canvas.bounds().width;
  const bool thin = width - box.width < 2 * kThinnestStrip;
  canvas.fill(thin ? Rect{0, box.y, width, box.height} : inset(box, -1), theme.page);
}

Line spaced(const Line& line) { return Line().add_gap(1).add(line).add_gap(1); }

std::optional<Key> key_shown_as(std::string_view name) {
  if (name == "↑") return Key{.code = Key::Code::PageUp};
  if (name == "↓") return Key{.code = Key::Code::PageDown};
  const std::u32string letters = decode_utf8(name);
  if (letters.empty()) return std::nullopt;
  if (letters.size() == 1) return Key{.character = letters.front()};
  for (const Key key : {Key{.character = U' '}, Key{.character = letters.back(), .ctrl = true}}) {
    if (name_of(key) == name) return key;
  }
  for (Key key{.code = Key::Code::Enter}; !key.from_mouse();) {
    if (name_of(key) == name) return key;
    key.code = static_cast<Key::Code>(index_of(key.code) + 1);
  }
  return std::nullopt;
}

std::optional<Key> way_back_among(const Lines& prompts) {
  constexpr Key kBack = {.code = Key::Code::Escape};
  const bool offered = std::any_of(prompts.begin(), prompts.end(), [&](const Line& line) {
    return !line.empty() && line.button_of(line.letters().back()) == kBack;
  });
  return offered ? std::optional(kBack) : std::nullopt;
}

}  // namespace

Rect Panel::interior(const Rect& window) const {
  const Rect room = {window.x + kMargin.width, window.y + kMargin.height,
                     window.width - 2 * kMargin.width, window.height - 2 * kMargin.height};
  return centred_in(room, content);
}

Rect Panel::draw(Canvas& canvas, const Theme& theme) const {
  const Rect inside = interior(place.value_or(canvas.bounds()));
  const Rect box = inset(inside, kMargin.height - kMargin.width).grown(kMargin.height);
  canvas.spots().cover(canvas.bounds(), way_back_among(prompts));
  canvas.spots().cover(box);
  if (!place) clear_beside(canvas, box, theme);
  canvas.fill(box, theme.panel);
  draw_border(canvas, box, theme.rule);

  const Rect edges = inset(box, 1);
  if (!title.empty())
    canvas.write(row_of(edges, 0), spaced(Line(title, theme.accent)), Align::Centre);
  if (const Lines shown = offer_prompts(canvas, prompts); !shown.empty()) {
    const Line footer = flowed(shown, std::numeric_limits<int>::max(), 2).front();
    canvas.say(shown, Transcript::Part::Prompt);
    const Canvas::Hush hush(canvas);
    canvas.write(row_of(edges, box.height - 1), spaced(footer), Align::Centre);
  }
  return inside;
}

Rect Panel::corner_far_from(Pos cell, const Rect& area) const {
  Rect box =
      centred_in(area, {content.width + 2 * kMargin.width, content.height + 2 * kMargin.height});
  box.x = cell.x < area.centre().x ? area.x + area.width - box.width : area.x;
  box.y = cell.y < area.centre().y ? area.y + area.height - box.height : area.y;
  return box;
}

void draw_border(Canvas& canvas, const Rect& box, const Pen& pen) {
  for (int x = box.x; x <= box.right(); ++x) {
    canvas.write({x, box.y}, U'─', pen);
    canvas.write({x, box.bottom()}, U'─', pen);
  }
  for (int y = box.y; y <= box.bottom(); ++y) {
    canvas.write({box.x, y}, U'│', pen);
    canvas.write({box.right(), y}, U'│', pen);
  }
  canvas.write({box.x, box.y}, U'╭', pen);
  canvas.write({box.right(), box.y}, U'╮', pen);
  canvas.write({box.x, box.bottom()}, U'╰', pen);
  canvas.write({box.right(), box.bottom()}, U'╯', pen);
}

void draw_rule(Canvas& canvas, const Rect& row, const Theme& theme) {
  for (const Pos at : row) canvas.write(at, U'─', theme.rule);
}

Line prompt(std::string_view key, std::string_view meaning, const Theme& theme) {
  // Of a pair, such as "- +" or "↑↓", each is a button, and the meaning goes with the second.
  const std::size_t second = key == "↑↓" ? key.size() / 2 : key.rfind(' ') + 1;
  const std::string_view first = key.substr(0, second);
  Line line(first, theme.accent);
  line.as_button(key_shown_as(first.substr(0, first.find(' '))));
  Line rest(key.substr(second), theme.accent);
  rest.add_gap(1).add(meaning, theme.muted).as_button(key_shown_as(key.substr(second)));
  return line.add(rest);
}

Lines offer_prompts(Canvas& canvas, const Lines& prompts) {
  if (!canvas.is_for_touch()) return prompts;
  Pos unseen = {0, -1};
  for (const Line& line : prompts) {
    for (const Line::Letter& letter : line.letters()) {
      if (const auto key = line.button_of(letter))
        canvas.spots().add_letter(unseen, letter.character, *key);
      ++unseen.x;
    }
  }
  return {};
}

void draw_scroll_marks(Canvas& canvas, const Rect& area, int first, int total, const Theme& theme) {
  const int x = area.right() + 1;
  const auto mark = [&](int y, std::string_view arrow) {
    canvas.write({x, y, 1, 1},
                 Line(arrow, theme.accent).as_picture().as_button(key_shown_as(arrow)));
  };
  if (first > 0) mark(area.y, "↑");
  if (first + area.height < total) mark(area.bottom(), "↓");
  if (total > area.height)
    canvas.spots().add_wheel({.code = Key::Code::Up}, {.code = Key::Code::Down});
}

}  // namespace rl::ui
