#include "base/text.hpp"
#include "ui/screens/screens.hpp"

namespace rl::ui {
namespace {

constexpr int kWidestDiscoveries = 64;

Line line_of(const Discovery& found, const Theme& theme) {
  Line line = Line().add(kind_of(found.category).glyph, theme).add_gap(1);
  line.add(found.appearance + ": ", theme.text);
  if (found.identified) return line.add(found.name, theme.strong);
  return line.add(fmt::format("called \"{}\"", found.name), theme.muted);
}

Lines write_discoveries(int columns, const Context& context) {
  const Theme& theme = context.theme;
  Lines lines;
  for (const Category category : all_of<Category>()) {
    Lines found;
    for (const Discovery& discovery : context.view->discoveries) {
      if (discovery.category == category) append(found, line_of(discovery, theme).wrapped(columns));
    }
    if (!found.empty() && !lines.empty()) lines.emplace_back();
    append(lines, found);
  }
  if (!lines.empty()) return lines;
  return Line(
             "Nothing yet. Each potion, scroll, ring and wand that you identify or nickname is "
             "noted here.",
             theme.text)
      .wrapped(columns);
}

}  // namespace

std::unique_ptr<Screen> discoveries_screen(const Context& context) {
  return page_screen(context,
                     {"Discoveries", "discoveries", kWidestDiscoveries, write_discoveries});
}

}  // namespace rl::ui
