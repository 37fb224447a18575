#include "ui/keys/actions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "ui/graphics.hpp"
#include "ui/keys/item_verbs.hpp"
#include "ui/preferences.hpp"
#include "ui/screens/data.hpp"
#include "ui/screens/look.hpp"
#include "ui/screens/offers.hpp"
#include "ui/screens/runs.hpp"
#include "ui/screens/screens.hpp"
#include "ui/screens/settings.hpp"
#include "ui/screens/travel.hpp"
#include "ui/speech/surveys.hpp"

namespace rl::ui {
namespace {

using Code = Key::Code;

constexpr Key key(char32_t character) { return {.character = character}; }
constexpr Key key(Code code) { return {.code = code}; }

constexpr Action walk(Dir dir, std::string_view label, char32_t letter, char32_t digit, Code code) {
  return {id_of(dir), label, {key(letter), key(digit), key(code)},
          dir,        false, is_diagonal(dir) ? &Features::diagonals : nullptr};
}

constexpr Action with_item(std::string_view id, std::string_view label, char32_t letter) {
  return {id, label, {key(letter)}, WithItem{}, false, &Features::pack};
}

template <class Bare>
constexpr Begin kSend =
    [](const Context& /*context*/) { return Reply{.request = Command{Bare{}}}; };

Reply open_pack(const Context& context) {
  if (context.view->pack.empty()) return {.hint = "Your pack is empty."};
  return {.open = pack_screen(context, nullptr)};
}

Reply toggle_pet_theme(const Context& context) {
  const bool green = context.theme.id == kPetTheme.id;
  return {.request =
              theme_setting(green ? theme_with_id(context.usual_theme) : kPetTheme, context)};
}

Reply switch_graphics(const Context& context) { return {.request = other_graphics(context)}; }

// In a game without a pack, weapons look after themselves. But a level file can add anything.
bool has_use_for(const Action& action, const PlayerView& view) {
  const ItemVerb* verb = row_with_id(all_item_verbs(), action.id);
  return std::any_of(view.pack.begin(), view.pack.end(), [&](const PackItemView& item) {
    if (action.id == "fire") return item.missile;
    const bool usable = item.category != Category::Weapon || item.missile;
    return usable && (verb == nullptr || verb->fits(item));
  });
}

// A thief carries little, and knows it all on sight.
bool suits_a_thief(const Action& action) {
  constexpr std::string_view kOthers[] = {
      "rest",     "ascend", "fire",     "zap",    "drink",  "read",     "eat",        "wield",
      "put_away", "wear",   "take_off", "put_on", "remove", "nickname", "discoveries"};
  return std::ranges::count(kOthers, action.id) == 0;
}

// In the order of the menu of commands.
constexpr Action kActions[] = {
    {.id = "wait",
     .label = "Wait a turn",
     .keys = {key('.'), key('5'), key(Code::Centre)},
     .effect = kSend<Wait>},
    {.id = "explore",
     .label = "Explore",
     .keys = {key('x')},
     .effect = explore_screen,
     .needs = &Features::exploring},
    {.id = "travel", .label = "Travel to", .keys = {key('X')}, .effect = list_places},
    {.id = "run", .label = "Run", .keys = {key('g')}, .effect = run_prompt_screen},
    {.id = "rest", .label = "Rest to heal", .keys = {key('Z')}, .effect = rest_screen},
    {.id = "look", .label = "Look around", .keys = {key(';')}, .effect = look_screen},
    {.id = "veil",
     .label = "Veil or unveil",
     .keys = {key('v')},
     .effect = kSend<ToggleVeil>,
     .needs = &Features::stealth},
    {.id = "phase",
     .label = "Phase into rock",
     .keys = {key('p')},
     .effect = phase_screen,
     .needs = &Features::phasing},
    {.id = "act",
     .label = "Act: rob, lure",
     .keys = {key(' ')},
     .effect = list_offers,
     .needs = &Features::heist},
    {.id = "trick",
     .label = "Your own trick",
     .keys = {key('o')},
     .effect = begin_own_trick,
     .needs = &Features::heist,
     .for_adventures = true},
    {.id = "bide",
     .label = "Await the din",
     .keys = {key('A')},
     .effect = rest_screen,
     .needs = &Features::heist,
     .for_adventures = true},
    {.id = "descend",
     .label = "Go down stairs",
     .keys = {key('>')},
     .effect = go_down,
     .needs = &Features::stairs},
    {.id = "ascend",
     .label = "Go up stairs",
     .keys = {key('<')},
     .effect = go_up,
     .needs = &Features::stairs},
    {.id = "search",
     .label = "Search nearby",
     .keys = {key('s')},
     .effect = kSend<Search>,
     .needs = &Features::secrets},
    {.id = "pickup",
     .label = "Pick up",
     .keys = {key(',')},
     .effect = kSend<PickUp>,
     .needs = &Features::pack},
    {.id = "pack",
     .label = "Open the pack",
     .keys = {key('i')},
     .effect = open_pack,
     .needs = &Features::pack},
    {.id = "fire",
     .label = "Fire a missile",
     .keys = {key('f')},
     .effect = begin_firing,
     .needs = &Features::pack},
    with_item("throw", "Throw", 't'),
    with_item("zap", "Zap a wand", 'z'),
    with_item("drink", "Drink a potion", 'q'),
    with_item("read", "Read a scroll", 'r'),
    with_item("eat", "Eat", 'e'),
    {.id = "use",
     .label = "Use a tool",
     .keys = {key('a')},
     .effect = WithItem{},
     .for_adventures = true},
    with_item("wield", "Wield a weapon", 'w'),
    with_item("put_away", "Put weapon away", '-'),
    with_item("wear", "Wear armour", 'W'),
    with_item("take_off", "Take off armour", 'T'),
    with_item("put_on", "Put on a ring", 'P'),
    with_item("remove", "Remove a ring", 'R'),
    with_item("drop", "Drop", 'd'),
    with_item("nickname", "Nickname an item", 'c'),
    {.id = "discoveries",
     .label = "Discoveries",
     .keys = {key('D')},
     .effect = discoveries_screen,
     .needs = &Features::pack},
    {.id = "status", .label = "Your status", .keys = {key('@')}, .effect = tell_status},
    {.id = "threats", .label = "List threats", .keys = {key('[')}, .effect = tell_threats},
    {.id = "items", .label = "List items", .keys = {key(']')}, .effect = tell_items},
    {.id = "exits", .label = "List exits", .keys = {key('(')}, .effect = tell_exits},
    {.id = "unexplored",
     .label = "Unexplored ways",
     .keys = {key(')')},
     .effect = tell_unexplored,
     .needs = &Features::exploring},
    {.id = "around", .label = "What is around", .keys = {key('=')}, .effect = tell_surroundings},
    {.id = "history", .label = "Past messages", .keys = {key('m')}, .effect = history_screen},
    {.id = "legend", .label = "Symbols in sight", .keys = {key('/')}, .effect = legend_screen},
    {.id = "warp",
     .label = "Warp to a depth",
     .keys = {key('%')},
     .effect = warp_screen,
     .wizard_only = true},
    {.id = "conjure",
     .label = "Conjure",
     .keys = {key('&')},
     .effect = conjure_screen,
     .wizard_only = true},
    {.id = "invulnerable",
     .label = "Be invulnerable",
     .keys = {key('!')},
     .effect = kSend<ToggleInvulnerable>,
     .wizard_only = true},
    {.id = "diagrams",
     .label = "Show diagrams",
     .keys = {key('#')},
     .effect = diagram_screen,
     .wizard_only = true},
    {.id = "graphics", .label = "Tiles or letters", .keys = {key('G')}, .effect = switch_graphics},
    {.id = "theme",
     .label = "Green screen",
     .keys = {key('C')},
     .effect = toggle_pet_theme,
     .on_every_screen = true},
    {.id = "help",
     .label = "Help",
     .keys = {key('?'), key(Code::F1)},
     .effect = OpenScreen{help_screen}},
    {.id = "commands",
     .label = "List commands",
     .keys = {key(Code::Enter)},
     .effect = commands_screen},
    {.id = "settings", .label = "Settings", .keys = {key('O')}, .effect = settings_screen},
    {.id = "share", .label = "Share this game", .keys = {key('I')}, .effect = share_game},
    {.id = "export", .label = "Export your data", .keys = {key('E')}, .effect = export_data},
    {.id = "restart",
     .label = "Restart level",
     .keys = {key('V')},
     .effect = restart_screen,
     .needs = &Features::restarts,
     .for_adventures = true},
    {.id = "save", .label = "Save and leave", .keys = {key('S')}, .effect = save_and_leave},
    {.id = "quit", .label = "Quit this game", .keys = {key('Q')}, .effect = quit_screen},
    walk(Dir::North, "Go north", 'k', '8', Code::Up),
    walk(Dir::South, "Go south", 'j', '2', Code::Down),
    walk(Dir::West, "Go west", 'h', '4', Code::Left),
    walk(Dir::East, "Go east", 'l', '6', Code::Right),
    walk(Dir::NorthWest, "Go north-west", 'y', '7', Code::Home),
    walk(Dir::NorthEast, "Go north-east", 'u', '9', Code::PageUp),
    walk(Dir::SouthWest, "Go south-west", 'b', '1', Code::End),
    walk(Dir::SouthEast, "Go south-east", 'n', '3', Code::PageDown),
};
static_assert(ids_are_unique(kActions));

}  // namespace

std::span<const Action> all_actions() { return kActions; }

const Action& action_with_id(std::string_view id) { return *row_with_id(kActions, id); }

bool is_offered(const Action& action, const Context& context) {
  if (action.id == "graphics" && context.tileset.empty()) return false;
  if (context.view == nullptr) return !action.wizard_only && !action.for_adventures;
  const PlayerView& view = *context.view;
  if (action.wizard_only && !view.wizard) return false;
  if (action.id == "share") return !context.practice;
  if (action.id == "diagrams") return !view.diagrams.empty();
  if (action.id == "use") return has_use_for(action, view);
  if (action.id == "ascend" && view.chapter) return false;
  if (action.id == "discoveries" && view.heist) return false;
  return belongs_in(action, *view.mode) ||
         (action.needs == &Features::pack && has_use_for(action, view));
}

bool belongs_in(const Action& action, const ModeInfo& mode) {
  if (mode.features.heist && !suits_a_thief(action)) return false;
  // The only reason to climb is to carry something out.
  if (action.id == "ascend" && !mode.features.pack) return false;
  // Time gives health back only in the games that have many ways to take it.
  if (action.id == "rest")
    return mode.features.phasing || mode.features.pack || mode.features.tiring_steps;
  return action.needs == nullptr || mode.features.*action.needs;
}

bool shift_phases(const ModeInfo& mode) {
  return mode.presentation.shift_phases && mode.features.phasing;
}

Reply perform(const Action& action, const Context& context) {
  if (const std::optional<Dir> dir = dir_of(action)) return {.request = Command{Move{*dir}}};
  if (const auto* open = std::get_if<OpenScreen>(&action.effect)) return {.open = (*open)(context)};
  if (const auto* begin = std::get_if<Begin>(&action.effect)) return (*begin)(context);
  if (action.id == "throw" && context.view->heist) return list_throws(context);
  return begin_verb(action.id, context);
}

std::optional<Dir> dir_of(const Action& action) {
  const auto* dir = std::get_if<Dir>(&action.effect);
  return dir != nullptr ? std::optional(*dir) : std::nullopt;
}

}  // namespace rl::ui
