#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/spelling.hpp"
#include "protocol/example.hpp"
#include "protocol/progress.hpp"
#include "protocol/run_list.hpp"
#include "protocol/settings.hpp"
#include "ui/draw/palette.hpp"
#include "ui/draw/tileset.hpp"
#include "ui/keys/keymap.hpp"
#include "ui/play/animation.hpp"
#include "ui/play/bearings.hpp"
#include "ui/play/camera.hpp"
#include "ui/play/log.hpp"
#include "ui/play/ticker.hpp"
#include "ui/themes/decor.hpp"

namespace rl::ui {

// Every screen must fit this.
inline constexpr Size kLeastWindow = {36, 18};

// What the host offers. It never changes.
struct HostOptions {
  std::vector<const ModeInfo*> modes;
  std::vector<const ModeInfo*> rulesets;
  std::vector<Example> examples;
  std::vector<CodexEntry> codex;
  bool ascii = false;
  bool shows_shades = false;  // It has colours enough to show light by them alone.
  bool touch = false;         // The player has buttons, and may have no keys.
  bool can_exit = true;
  bool can_pick_files = false;
  bool has_workshop = false;
  bool has_sound = false;
  std::string page_address;  // For links to a seed. Empty in a terminal.
  bool filming = false;      // For a recording, whose viewer cannot take up any offer.
  bool can_replay = true;    // A run's commands would give the same game again. A draft's may not.
  bool has_screen = true;    // If not, the player has only the speech.
};

// What is known of the stored runs.
struct Records {
  RunList run_list;
  RunSummary run;  // As the open game began: its id, and its date if it is a daily game.
  std::string storage_warning;  // Why the game cannot be saved. Empty while it can.
};

// The game that the author of a page has put on it.
struct Feature {
  const ModeInfo* mode = nullptr;
  std::string title;
  bool is_level = false;  // If so, no other game is offered.
};

// What moves between turns, only for show.
struct Motion {
  Ticker ticker;
  Animation animation;
};

// A hint that the rules have given.
struct Advice {
  std::string text;
  int keys_left = 0;  // Before it is taken down.
  int pause = 0;      // In keys, after that and before the next.
};

// What the player has kept from earlier heists. See progress.hpp.
struct Career {
  std::map<std::string, std::string, std::less<>> progress;  // By id, the run in which each came.
  Settings unsaved;                                          // Of those.
  HeistTerms last_terms;
};

// A game that is neither scored nor saved.
struct PracticeState {
  bool can_go_further_back = false;
  bool has_banner = false;  // In the least window there is no room for one.
};

// All that a screen may know.
struct Context {
  HostOptions host;

  // What the player has chosen, and what is worked out from that. See preferences.hpp.
  std::string name;
  Theme theme;
  Decor decor;                   // That the theme has taken on.
  std::string_view usual_theme;  // The last that was not the green screen, if any.
  Keymap keys;
  bool reduced_motion = false;
  bool sound_is_on = false;
  Palette palette;
  Lines standing_prompts;

  // See graphics.hpp.
  Tileset tileset;
  std::optional<bool> tiles_by_page;
  std::map<std::string, bool> tiles_by_player;
  bool shows_tiles = false;

  Records records;
  Career career;
  std::optional<Feature> feature;
  Rect window;
  bool key_is_held = false;  // Or was queued behind others like it.
  bool has_mouse = false;    // It has been used.

  // The game on show.
  const PlayerView* view = nullptr;  // Null while there is none.
  bool in_demo = false;              // A bot is playing, and any key leaves.
  std::optional<PracticeState> practice;
  Spelling spelling;  // Of its title and signs.
  Log log;
  Bearings bearings;
  Camera camera;
  Motion motion;
  std::string hint;  // About the last key. It is no part of the story, so it stays out of the log.
  Advice advice;
  std::optional<char> last_thrown;

  bool has_one_game() const { return feature && feature->is_level; }
  // Whoever is looking has keys, and could play by them.
  bool offers_keys() const { return !host.touch && !host.filming && !in_demo; }
};

}  // namespace rl::ui
