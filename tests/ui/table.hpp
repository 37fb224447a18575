#pragma once

#include <gtest/gtest.h>

#include "base/text.hpp"
#include "engine/state/ruleset.hpp"
#include "engine/step.hpp"
#include "engine/view/view_of.hpp"
#include "support/pictures.hpp"
#include "ui/ui.hpp"

namespace rl::ui::at_table {

// The real screens over the real engine, with a clock that the test winds.
struct Table {
  explicit Table(Game start, UiOptions options = {}, Size window = {80, 24})
      : game(std::move(start)), ui(with_mode(std::move(options)), window) {
    begin();
  }
  explicit Table(const Rows& rows) : Table(game_from(rows)) {}

  UiOptions with_mode(UiOptions options) const {
    options.modes = {&game.rules->info};
    return options;
  }

  // Call it again after changing the game by hand.
  void begin() {
    step(game, Wait{});
    view = view_of(game);
    ui.show_game(view, {Arrived{}});
  }

  void serve(const std::optional<Request>& request) {
    if (!request) return;
    const Events events = step(game, std::get<Command>(*request));
    view = view_of(game);
    ui.show_turn(events);
  }

  void press(Key key, Millis gap = 1000) {
    now += gap;
    serve(ui.handle(key, gap < 100));
  }

  void type(std::string_view keys, Millis gap = 1000) {
    for (const char key : keys) {
      press(key == '\r' ? Key{.code = Key::Code::Enter} : Key{.character = char32_t(key)}, gap);
    }
  }

  void tick() { serve(ui.tick(now = std::max(now, *ui.next_tick()))); }

  // What is on the screen once nothing moves any more.
  std::string after(std::string_view keys) {
    type(keys);
    for (int ticks = 0; ui.next_tick() && ticks < 5000; ++ticks) tick();
    EXPECT_FALSE(ui.next_tick());
    return text();
  }

  std::string text() {
    const Grid<Cell>& cells = ui.frame().cells;
    std::string all;
    for (const Pos at : cells.bounds()) {
      append_utf8(all, cells[at].character);
      if (at.x == cells.width() - 1) all += '\n';
    }
    return all;
  }

  Game game;
  PlayerView view;
  Ui ui;
  Millis now = 0;
};

}  // namespace rl::ui::at_table
