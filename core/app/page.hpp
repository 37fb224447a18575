#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/game_options.hpp"
#include "app/host_events.hpp"
#include "base/geometry.hpp"
#include "base/result.hpp"
#include "protocol/cue.hpp"
#include "protocol/frame.hpp"

// The sides of an App that only a web page uses. Each is a handle, good while the App lives.
namespace rl {

struct AppParts;

// Milliseconds on any steady clock.
using Millis = std::int64_t;

// One of the things that a touch screen offers in place of keys.
struct TouchButton {
  std::string label;
  std::optional<Pos> pad;  // Its place on the pad, as a step from the centre.
  bool folds = false;      // The pad may be put away.
};

// For the keyboard, the touch buttons and the margins around the grid.
class PageControls {
 public:
  explicit PageControls(AppParts& parts) : app_(parts) {}

  // If not, a host that knows which physical key was pressed may send its Latin letter instead.
  bool wants_character(char32_t character) const;
  bool takes_text() const;  // A text field is open.
  bool scrolls();           // A list or page is too long to show, and so wants the wheel.

  std::vector<TouchButton> buttons();
  // Ignored if it is no longer offered. One that is `held` stops for danger, as a held key does.
  void press_button(std::string_view label, Millis now, bool held = false);

  // In place of the theme in the settings, which an empty or unknown id brings back.
  void show_in_theme(std::string_view id);
  Color page_color() const;
  void set_graphics(std::string_view word);  // "tiles" or "letters". Any other takes it back.

  Size wanted_window() const;   // A smaller font that gives this shows the whole level.
  Size desktop_window() const;  // Where there is room for more, a larger font is the better use.

  // Kept with the settings, for the page to make sense of. Empty if there is none.
  std::string text_scale() const;
  void set_text_scale(std::string scale);

  bool shows_arrows() const;  // Where they can be folded away.
  void choose_arrows(bool on);

  bool sound_is_on() const;
  void choose_sound(bool on);   // As the player does in the settings.
  void suggest_sound(bool on);  // For a player who has never chosen.
  SoundCues take_cues();        // What has been heard since the last call. None while sound is off.

 private:
  AppParts& app_;
};

// Files that come and go, and news from a Storage that learns only later how things went.
class PageData {
 public:
  explicit PageData(AppParts& parts) : app_(parts) {}

  Result<std::string> export_data();
  // Merges an export, and returns a sentence on what came in. A recording, or the text of a link to
  // a run, is played instead.
  Result<std::string> import_data(std::string_view text);
  void open_file(std::string_view text);  // The same, but it is the player who is told.
  // The page's own recording. It can be left only for a game that is open under it.
  std::optional<Error> watch(std::string_view cast);

  void set_storage_trouble(std::optional<std::string_view> reason);  // None once it has passed.
  void storage_changed();                                            // By someone else.
  void claim_lost();
  void catch_up();  // With what was played elsewhere while this game was off the page.
  void set_loading(bool loading);  // While it is, the Storage lacks the finished runs.

 private:
  AppParts& app_;
};

// For scripts on an embedding page.
class PageScript {
 public:
  explicit PageScript(AppParts& parts) : app_(parts) {}

  // Lines of headless play, or an error line while no game is open.
  std::string view() const;
  std::string act(std::string_view command_json);

  std::optional<Error> new_game(const GameOptions& options);
  void collect_events();  // None are kept until this is called, but for the opening's.
  std::vector<HostEvent> take_events();

 private:
  AppParts& app_;
};

}  // namespace rl
