#include "ui/play/coffers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "ui/play/names.hpp"

namespace rl::ui {

bool is_coffer_at(Pos cell, const PlayerView& view) {
  return view.heist && view.map.value_or(cell, Terrain::Unknown) == Terrain::Coffer;
}

std::vector<Pos> known_coffers(const PlayerView& view) {
  if (!view.heist) return {};
  std::vector<Pos> cells = places_of(view.map, Terrain::Coffer);
  std::ranges::stable_sort(cells, {},
                           [&](Pos cell) { return distance_squared(view.hero.pos, cell); });
  return cells;
}

std::string contents_of_coffer(Pos cell, const PlayerView& view) {
  int gold = 0;
  std::vector<std::string_view> things;
  for (const FloorItemView& item : view.items) {
    if (item.pos != cell) continue;
    gold += item.worth;
    if (item.worth == 0) things.emplace_back(item.name);
  }
  const std::string sum = fmt::format("{} gold", gold);
  if (gold > 0) things.insert(things.begin(), sum);
  return things.empty() ? "" : listed(things, "and");
}

std::string coffer_name(Pos cell, const PlayerView& view) {
  const std::string contents = contents_of_coffer(cell, view);
  return contents.empty() ? "coffer" : "coffer with " + contents;
}

std::string arrival_beside(Pos cell, const PlayerView& view) {
  const std::string name = is_coffer_at(cell, view) ? coffer_name(cell, view) : "gate";
  return fmt::format("The {} is just {} of you. Keep walking into it to open it.", name,
                     bearing(view.hero.pos, cell));
}

}  // namespace rl::ui
