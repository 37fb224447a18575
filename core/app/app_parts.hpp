#pragma once

#include "app/app.hpp"
#include "app/draft.hpp"
#include "app/game_controller.hpp"
#include "app/repeat_guard.hpp"
#include "app/request_handler.hpp"
#include "app/settings_keeper.hpp"
#include "records/archive.hpp"
#include "term/key_decoder.hpp"
#include "term/painter.hpp"
#include "ui/ui.hpp"

namespace rl {

// What an App is made of. Hosts do not see it.
struct AppParts {
  AppParts(const AppOptions& options, Size window);

  MemoryStorage scratch;
  MemoryStorage draft_runs;
  Storage& storage;
  Archive archive;
  ui::Ui ui;
  GameController game;
  std::optional<Draft> draft;
  SettingsKeeper settings;
  RequestHandler handler;
  RepeatGuard guard;
  term::KeyDecoder decoder;
  Press last_press = Press::Unknown;  // Of the bytes that the decoder may still hold.
  term::Painter painter;
  std::string omissions_told;  // Of the last export that the page asked for.
};

}  // namespace rl
