#include "ui/widgets/compass.hpp"

#include "base/text.hpp"
#include "ui/keys/actions.hpp"

namespace rl::ui {
namespace {

constexpr int kGap = 2;
constexpr std::string_view kCaption[] = {"Move with arrows,", "or these keys for",
                                         "diagonals too."};
constexpr std::string_view kFourWayCaption[] = {"Move four ways,", "with the arrows",
                                                "or these keys."};
constexpr std::string_view kTouchCaption = "To walk, tap an arrow or the map.";

// Adds the rose of each direction's first, second or third key.
void add_rose(Lines& rows, std::size_t choice, bool diagonals, const Context& context) {
  const Theme& theme = context.theme;
  for (int x = -1; x <= 1; ++x) {
    const int left = widest(rows) + (x == -1 ? kGap : 1);
    for (int y = -1; y <= 1; ++y) {
      Line& row = rows[y + 1].pad_to(left);
      const std::optional<Dir> dir = dir_toward({}, {x, y});
      if (!dir) {
        row.add("@", theme.strong);
      } else if (!diagonals && is_diagonal(*dir)) {
        row.add_gap(1);
      } else if (const auto keys = context.keys.bound_to(action_with_id(id_of(*dir)));
                 choice < keys.size()) {
        row.add(name_of(keys[choice]), {.ink = theme.accent.ink});
      }
    }
  }
}

std::string compass_in_words(bool diagonals, const Context& context) {
  std::string words = "Move with the arrows, or";
  for (const Dir dir : kAllDirs) {
    if (diagonals || !is_diagonal(dir))
      words +=
          fmt::format(" {} {},", context.keys.key_for(id_of(dir)), bearing({}, offset_of(dir)));
  }
  words.back() = '.';
  return words;
}

}  // namespace

Lines compass(int columns, const Context& context, bool diagonals) {
  if (context.host.touch) return Line(kTouchCaption, context.theme.muted).wrapped(columns);
  Lines rows;
  for (const std::string_view words : diagonals ? kCaption : kFourWayCaption)
    rows.emplace_back(words, context.theme.muted);
  for (std::size_t choice = 0; choice < Action{}.keys.size(); ++choice) {
    Lines wider = rows;
    add_rose(wider, choice, diagonals, context);
    if (widest(wider) <= columns) rows = std::move(wider);
  }
  for (Line& row : rows) row.as_picture();
  rows.front().as_picture(compass_in_words(diagonals, context));
  return rows;
}

}  // namespace rl::ui
