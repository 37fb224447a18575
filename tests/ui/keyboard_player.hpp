#pragma once

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "ui/keys/actions.hpp"
#include "ui/ui.hpp"

// The screens with no engine behind them.
namespace rl::ui::by_hand {

using Code = Key::Code;

inline constexpr ModeInfo kMode = {.id = "cellar",
                                   .title = "Cellar",
                                   .tagline = "A short walk below stairs.",
                                   .help = "Mind the rats.\nBring back the cheese.",
                                   .defeat = "Rest in peace",
                                   .features = {.diagonals = true,
                                                .phasing = true,
                                                .stealth = true,
                                                .pack = true,
                                                .secrets = true,
                                                .stairs = true,
                                                .exploring = true}};
inline constexpr Size kSizes[] = {kLeastWindow, {80, 24}, {120, 40}};

// One lit hall, with the longest figures that a game is likely to reach.
inline PlayerView hall() {
  PlayerView view{.mode = &kMode, .seed = UINT64_MAX, .turn = 23456, .depth = 26};
  view.hero = {.pos = {5, 5}, .hp = 100, .max_hp = 120, .gold = 12345};
  view.gauges = {{"Depth", "D", 26},       {"HP", "HP", 100, 120, Gauge::Kind::Health},
                 {"Str", "St", 17, 18},    {"Gold", "$", 12345, std::nullopt, Gauge::Kind::Gold},
                 {"Armour", "Ar", 11},     {"Turn", "T", 23456},
                 {"Level", "L", 14, 54321}};
  view.map = Grid<Terrain>({78, 24}, Terrain::Wall);
  view.map.fill(view.map.bounds().grown(-1), Terrain::Floor);
  view.sight = Grid<CellSight>(view.map.size(), {.in_sight = true, .light = {2}});
  return view;
}

inline MonsterView rat(Pos pos, Mood mood) {
  return {
      .name = "rat", .glyph = {'R', Hue::Brown}, .pos = pos, .hp = 2, .max_hp = 5, .mood = mood};
}

inline PackItemView item(char slot, Category category, std::string name, int count = 1) {
  return {{.name = std::move(name),
           .category = category,
           .glyph = kind_of(category).glyph,
           .count = count,
           .description = "It has seen better days.",
           .figures = "Weight 3."},
          slot};
}

inline std::vector<PackItemView> kit() {
  std::vector<PackItemView> pack = {
      item('a', Category::Weapon, "a mace"),        item('b', Category::Weapon, "3 darts", 3),
      item('c', Category::Weapon, "9 arrows", 9),   item('e', Category::Wand, "an oak wand"),
      item('f', Category::Wand, "a wand of light"), item('k', Category::Potion, "a red potion"),
      item('q', Category::Potion, "a blue potion")};
  pack[0].equipped = pack[1].missile = pack[2].missile = pack[3].aimed = true;
  return pack;
}

inline QuestionView toll() {
  return {.text = "The rat asks for 5 gold. You would win this fight about one time in three.",
          .yes = "Pay",
          .no = "Refuse"};
}

// The screens over a view that the test changes by hand.
struct Player {
  explicit Player(Size window, UiOptions options = {.modes = {&kMode}, .name = "Wren"})
      : ui(options, window) {}

  void begin() { ui.show_game(view, {Arrived{}}); }
  std::optional<Request> press(char32_t character) { return ui.handle({.character = character}); }
  std::optional<Request> press(Code code) { return ui.handle({.code = code}); }

  // The last request that comes of the keys.
  std::optional<Request> type(std::u32string_view keys) {
    std::optional<Request> request;
    for (const char32_t key : keys) request = key == U'\r' ? press(Code::Enter) : press(key);
    return request;
  }

  void expect_steps_do_nothing() {
    for (const Action& action : all_actions()) {
      if (!dir_of(action)) continue;
      for (const std::optional<Key>& key : action.keys) EXPECT_FALSE(ui.handle(*key));
    }
  }

  void die() {
    view.status = Status::Died;
    view.ending = Ending{.cause = "killed by a rat"};
    ui.show_turn({Message{"The rat bites.", Tone::Bad}});
  }

  std::string row(int y) { return text_of_row(ui.frame().cells, y); }

  std::string text() {
    std::string all;
    for (int y = 0; y < ui.frame().cells.height(); ++y) all += row(y) + '\n';
    return all;
  }

  std::optional<Pos> hero_on_screen() {
    const Grid<Cell>& cells = ui.frame().cells;
    for (const Pos at : cells.bounds()) {
      if (cells[at].character == U'@' && cells[at].style.reverse) return at;
    }
    return std::nullopt;
  }

  // Calls look() on each screen in turn.
  void tour(const auto& look) {
    look();
    view.monsters = {rat({6, 5}, Mood::Angered), rat({7, 5}, Mood::Resting)};
    view.pack = kit();
    view.wizard = true;
    view.hero.conditions = {Condition::Blind, Condition::Hasted};
    begin();
    ui.show_turn({Message{"Good.", Tone::Good}, Message{"Bad.", Tone::Bad}, Message{"Plain."}});
    look();
    for (const auto* keys :
         {U"?", U"Q", U"\r", U"i", U"ik", U"f", U"ck", U"D", U"&", U"O", U"O\r", U"p"}) {
      type(keys);
      look();
      ui.show_turn({});
    }
    view.question = toll();
    ui.show_turn({Message{"You faint.", Tone::Grave}});
    look();
    press(Code::Enter);
    look();
    die();
    look();
    view.status = Status::Won;
    ui.show_turn({});
    look();
  }

  PlayerView view = hall();
  Ui ui;
};

inline std::string command_in(const std::optional<Request>& request) {
  const Command* command = request ? std::get_if<Command>(&*request) : nullptr;
  return command != nullptr ? command_to_json(*command) : "none";
}

inline Player& equipped(Player& player) {
  player.view.pack = kit();
  player.begin();
  return player;
}

inline constexpr ModeInfo kLively = {
    .id = "lively",
    .features = {.diagonals = true, .phasing = true, .exploring = true, .tiring_steps = true},
    .presentation = {.ticker = true, .shift_phases = true, .rests_by_itself = true}};

}  // namespace rl::ui::by_hand
