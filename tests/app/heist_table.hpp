#pragma once

#include <string>

#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "support/adventures.hpp"
#include "ui/ui.hpp"

namespace rl {

inline constexpr std::string_view kCountingRoom = R"(title: The Counting Room
mode: heist
light: dark
death: ends
*: lamp
&: curtain
=: boards
r: carpet
t: table
H: grille
P: the day's takings
p: porter, guard
c: clerk, asleep

###################
#&.*.......#......#
#.@.....p..H..rrr.#
#..==......#..rPr.#
#..==..tt..+..rrr.#
#####+######......#
#...c......#.....>#
###################
)";

// The screens joined straight to a game, so that a test can reach into it.
class HeistTable {
 public:
  explicit HeistTable(std::string_view level, ui::UiOptions options = {})
      : game(adventure_from(level)),
        view(view_of(game)),
        screens(with_mode(std::move(options), view.mode), {80, 24}) {
    screens.show_game(view, take_events(game));
  }

  // After a change that no command made.
  void refresh(const Events& events = {}) {
    view = view_of(game);
    screens.show_turn(events);
  }

  void meet_fence(int gold) {
    game.hero.gold = gold;
    game.hero.hp -= 4;
    game.question = {.topic = Question::Topic::Fence, .about = game.hero.pos};
    refresh();
  }

  std::string press(Key key) {
    const std::optional<ui::Request> request = screens.handle(key);
    if (const auto* command = request ? std::get_if<Command>(&*request) : nullptr) {
      sent.push_back(*command);
      refresh(step(game, *command));
    }
    return text();
  }

  std::string type(std::u32string_view letters) {
    for (const char32_t letter : letters) press({.character = letter});
    return text();
  }

  std::string text() {
    std::string all;
    const Grid<Cell>& cells = screens.frame().cells;
    for (int y = 0; y < cells.height(); ++y) {
      const std::string row = text_of_row(cells, y);
      all += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    }
    return all;
  }

  Game game;
  PlayerView view;
  ui::Ui screens;
  std::vector<Command> sent;

 private:
  static ui::UiOptions with_mode(ui::UiOptions options, const ModeInfo* mode) {
    options.modes = {mode};
    return options;
  }
};

}  // namespace rl
