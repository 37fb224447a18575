#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/key.hpp"
#include "protocol/run_list.hpp"
#include "ui/draw/canvas.hpp"
#include "ui/draw/palette.hpp"
#include "ui/keys/keymap.hpp"
#include "ui/play/animation.hpp"
#include "ui/play/camera.hpp"
#include "ui/play/interrupt_watch.hpp"
#include "ui/play/log.hpp"
#include "ui/play/ticker.hpp"
#include "ui/request.hpp"

namespace rl::ui {

// Every screen must fit this.
inline constexpr Size kLeastWindow = {36, 18};

// All that a screen may know.
struct Context {
  Theme theme;
  Palette palette;
  Keymap keys;
  Lines standing_prompts;  // Like the palette, these are worked out once, from the theme and keys.
  bool reduced_motion = false;
  bool touch = false;  // The player has buttons, and may have no keys.
  std::vector<const ModeInfo*> modes;
  std::string name;
  bool can_exit = true;
  bool can_pick_files = false;
  std::string page_address;  // For links to a seed. Empty in a terminal.
  bool filming = false;      // For a recording, whose viewer cannot take up any offer.
  bool in_demo = false;      // A bot is playing, and any key leaves.
  RunList run_list;
  RunSummary run;  // As the open game began: its id, and its date if it is a daily game.
  std::string storage_warning;  // Why the game cannot be saved. Empty while it can.
  Rect window;
  const PlayerView* view = nullptr;  // Null while no game is open.
  Log log;
  Bearings bearings;
  Camera camera;
  Ticker ticker;
  Animation animation;
  std::string hint;  // About the last key. It is no part of the story, so it stays out of the log.
  std::optional<Millis> key_time;  // When the key being handled came, if the host has said.
  std::optional<char> last_thrown;
  bool key_repeats = false;  // The key being handled is the same as the one before.
};

class Screen;

// What is to come of a key, or of a pause.
struct Reply {
  bool close = false;
  std::unique_ptr<Screen> open;
  std::optional<Request> request;
  std::string hint;
  bool confirmed = false;  // The player has been warned of the request, and wants it anyway.
};

// Screens are stacked, and the top one gets the keys. Drawing changes nothing, so it can be put off
// or skipped.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void draw(Canvas& canvas, const Context& context) const = 0;
  virtual Reply handle(Key key, const Context& context) = 0;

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
};

}  // namespace rl::ui
