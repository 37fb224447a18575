#include "ui/keys/buttons.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/play/job_words.hpp"
#include "ui/screens/offers.hpp"

namespace rl::ui {
namespace {

bool anywhere(const PlayerView& /*view*/) { return true; }
bool over_an_item(const PlayerView& view) {
  return !view.heist && thing_at(view.hero.pos, view.items) != nullptr;
}

template <Terrain Stairs>
bool stands_on(const PlayerView& view) {
  return view.map[view.hero.pos] == Stairs && !view.chapter;  // An adventure's need no button.
}

// There, Act or Menu does it.
bool outside_a_heist(const PlayerView& view) { return !view.heist; }

bool has_a_shot(const PlayerView& view) {
  return std::any_of(view.monsters.begin(), view.monsters.end(),
                     [](const MonsterView& monster) { return !monster.peaceful; }) &&
         std::any_of(view.pack.begin(), view.pack.end(),
                     [](const PackItemView& item) { return item.missile; });
}

struct Shortcut {
  std::string_view action;
  std::string_view label;
  bool (*applies)(const PlayerView&) = anywhere;
};

// Those that come and go are last, so that the others stay under the thumb.
constexpr Shortcut kShortcuts[] = {
    {.action = "commands", .label = "Menu"},
    {.action = "act", .label = "Act"},
    {.action = "explore", .label = "Explore"},
    {.action = "pack", .label = "Pack", .applies = outside_a_heist},
    {.action = "veil", .label = "Veil"},
    {.action = "trick", .label = "Trick", .applies = is_whole_heist},
    {.action = "phase", .label = "Phase", .applies = outside_a_heist},
    {.action = "restart", .label = "Restart"},
    {.action = "use", .label = "Use", .applies = outside_a_heist},
    {.action = "fire", .label = "Fire", .applies = has_a_shot},
    {.action = "pickup", .label = "Pick up", .applies = over_an_item},
    {.action = "descend", .label = "Go down", .applies = stands_on<Terrain::StairsDown>},
    {.action = "ascend", .label = "Go up", .applies = stands_on<Terrain::StairsUp>},
};

// A named key before a letter, which a menu or a text field might take for its own.
void add_button(Buttons& buttons, const Action& action, Button button, const Context& context) {
  const std::vector<Key> keys = context.keys.bound_to(action);
  if (keys.empty() || !is_offered(action, context)) return;
  const auto named = std::find_if(keys.begin(), keys.end(),
                                  [](Key key) { return key.code != Key::Code::Character; });
  button.key = named != keys.end() ? *named : keys.front();
  buttons.push_back(std::move(button));
}

}  // namespace

Buttons pad_buttons(const Context& context) {
  const bool folds = context.view != nullptr && context.view->heist;
  Buttons buttons;
  for (const Action& action : all_actions()) {
    const std::optional<Dir> dir = dir_of(action);
    if (!dir || (context.view == nullptr && is_diagonal(*dir))) continue;
    add_button(buttons, action, {std::string(action.label), {}, offset_of(*dir), folds}, context);
  }
  return buttons;
}

Buttons play_buttons(const Context& context) {
  Buttons buttons;
  add_button(buttons, action_with_id("wait"), {"Wait", {}, Pos{}}, context);
  for (const Shortcut& shortcut : kShortcuts) {
    if (!shortcut.applies(*context.view)) continue;
    const bool unveils = shortcut.action == "veil" && context.view->hero.veiled;
    std::string label(unveils ? "Unveil" : shortcut.label);
    if (shortcut.action == "trick") label = own_trick_name(*context.view->heist);
    add_button(buttons, action_with_id(shortcut.action), {label, {}}, context);
  }
  return buttons;
}

std::string button_name_of(const Action& action) {
  if (const std::optional<Dir> dir = dir_of(action))
    return fmt::format("{} arrow", bearing({}, offset_of(*dir)));
  for (const Shortcut& shortcut : kShortcuts) {
    if (shortcut.action == action.id) return std::string(shortcut.label);
  }
  return fmt::format("Menu: {}", action.label);
}

Buttons prompt_buttons(const HotSpots& spots) {
  Buttons buttons;
  for (const HotSpots::Spot& spot : spots.all()) {
    // A prompt reads "Esc back". The pad does the work of those that begin with an arrow.
    const std::size_t gap = spot.words.find(' ');
    if (gap == std::string::npos || spot.words.starts_with("↓")) continue;
    buttons.push_back({capitalised(spot.words.substr(gap + 1)), *spot.key});
  }
  return buttons;
}

}  // namespace rl::ui
