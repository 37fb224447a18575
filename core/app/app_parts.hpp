#pragma once

#include "app/app.hpp"
#include "app/game_controller.hpp"
#include "app/request_handler.hpp"
#include "records/archive.hpp"
#include "term/key_decoder.hpp"
#include "term/painter.hpp"
#include "ui/ui.hpp"

namespace rl {

// What an App is made of. Hosts do not see it.
struct AppParts {
  AppParts(const AppOptions& options, Size window);

  MemoryStorage scratch;
  Archive archive;
  ui::Ui ui;
  GameController game;
  RequestHandler handler;
  term::KeyDecoder decoder;
  term::Painter painter;
};

}  // namespace rl
