#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/key.hpp"
#include "ui/canvas.hpp"
#include "ui/log.hpp"
#include "ui/palette.hpp"
#include "ui/request.hpp"

namespace rl::ui {

// Every screen must fit this.
inline constexpr Size kLeastWindow = {36, 18};

// All that a screen may know.
struct Context {
  const Theme& theme;
  Palette palette;
  std::vector<const ModeInfo*> modes;
  std::string name;
  bool can_exit = true;
  Rect window;
  const PlayerView* view = nullptr;  // Null while no game is open.
  Log log;
};

class Screen;

// What is to come of a key.
struct Reply {
  bool close = false;
  std::unique_ptr<Screen> open;
  std::optional<Request> request;
};

// Screens are stacked, and the top one gets the keys. Drawing changes nothing, so it can be put off
// or skipped.
class Screen {
 public:
  virtual ~Screen() = default;

  virtual void draw(Canvas& canvas, const Context& context) const = 0;
  virtual Reply handle(Key key, const Context& context) = 0;

  // Called on the whole stack after each command, and with no events after a resize.
  virtual void update(const Events& /*events*/, const Context& /*context*/) {}
};

}  // namespace rl::ui
