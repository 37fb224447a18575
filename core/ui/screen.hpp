#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/key.hpp"
#include "ui/context.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/request.hpp"

namespace rl::ui {

class Screen;

struct Button {
  std::string label;
  Key key;
  std::optional<Pos> pad = {};  // Its place on the pad, as a step from the centre.
  bool folds = false;           // The pad may be put away, since taps on the map do as well.
};

using Buttons = std::vector<Button>;

// What is to come of a key, or of a pause.
struct Reply {
  bool close = false;
  std::unique_ptr<Screen> open;
  std::optional<Request> request;
  std::string hint;
  bool confirmed = false;  // The player has been warned of the request, and wants it anyway.
};

// For Screen::time_to_read().
inline constexpr Millis kTimeToGlance = 400;
inline constexpr Millis kTimeToTakeHeed = 700;

// How long a recording dwells on each stretch of an adventure's text.
inline constexpr Millis kTimePerBeat = 3000;

// Screens are stacked, and the top one gets the keys. Drawing changes nothing, so it can be put off
// or skipped.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void draw(Canvas& canvas, const Context& context) const = 0;
  virtual Reply handle(Key key, const Context& context) = 0;

  // How long after the screen appears the key that brought it on is taken for a slip. A doubled
  // letter is usually meant, as in `ff`, but Enter would choose what the player has not yet seen.
  virtual Millis time_to_read(Key key) const {
    return key.code == Key::Code::Enter ? kTimeToGlance : 0;
  }

  // If so, no tap that keeps up a rhythm answers it, however long it has been on show.
  virtual bool waits_out_a_rhythm() const { return false; }

  // How long the top screen waits for a key before go_on() is called. It is asked again after
  // every key, turn and go_on(). None if it has nothing to do by itself.
  virtual std::optional<Millis> patience(const Context& /*context*/) const { return std::nullopt; }
  virtual Reply go_on(const Context& /*context*/) { return {}; }

  // Asked of the screen just over the map. Only `close` and `hint` count.
  virtual Reply after_turn(const Context& /*context*/) { return {.close = true}; }

  // The window or the theme has changed.
  virtual void resize(const Context& /*context*/) {}

  // If so, every letter is its own, even one that works on all other screens.
  virtual bool takes_text() const { return false; }

  // The map cell to keep in view, if not the hero's.
  virtual std::optional<Pos> focus() const { return std::nullopt; }

  // For one that changes too fast to be read out: what is said instead, each time that it is new.
  virtual std::optional<std::string> caption(const Context& /*context*/) const { return {}; }

  // If so, a listener hears of the map only once it has closed.
  virtual bool comes_before_the_map() const { return false; }

  // While filming: it has text that the viewer needs time for, and go_on() passes a beat of that.
  // How many beats there are does not depend on the window.
  virtual bool is_being_read() const { return false; }

  // If so, it has the whole window, however small, and every key. All that is under it waits.
  virtual bool stands_alone() const { return false; }

  virtual Color page_color(const Context& context) const { return context.theme.page; }

  // Asked only of a screen that stands alone.
  virtual Buttons buttons() const { return {}; }
  virtual Size wanted_window() const { return kLeastWindow; }
  virtual std::optional<Millis> next_tick() const { return std::nullopt; }
  virtual void tick(Millis /*now*/) {}

 private:
  friend class Ui;
  int showing_ = 0;  // What Ui::showing() was when this was last on top.
};

}  // namespace rl::ui
