#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/game_options.hpp"
#include "base/geometry.hpp"
#include "base/result.hpp"
#include "protocol/frame.hpp"

namespace rl {

class Storage;

// Milliseconds on any steady clock.
using Millis = std::int64_t;

struct AppOptions {
  GameOptions game;                      // With nothing set, the title screen opens.
  std::optional<std::string> recording;  // The bytes of one to play instead.
  std::string name;  // If empty, the one in the settings, or else `fallback_name`.
  std::string fallback_name;
  Display display;
  bool speaks = false;          // The host will call take_speech().
  std::string theme;            // If empty, the one in the settings.
  bool reduced_motion = false;  // What the system prefers. The player's own setting comes first.
  bool touch = false;           // The host shows buttons(), so hints name those and not keys.
  bool wizard = false;
  bool can_exit = true;  // A web page has nowhere to exit to.
  bool can_pick_files = false;
  std::string page_address;   // For links to a seed. If empty, a command line is shared instead.
  std::uint64_t entropy = 0;  // The source of fresh seeds.
  std::int64_t unix_seconds = 0;
  Storage* storage = nullptr;  // Must outlive the App. If null, nothing outlives the App.
};

std::vector<std::string_view> theme_ids();

// News for a page that embeds the game.
struct HostEvent {
  std::string_view kind;  // "turn", "message" or "end".
  std::string json;       // The view, or {"text":...} for a message.
};

// Something that the player has asked for and only the host can do.
struct HostRequest {
  enum class Kind : std::uint8_t {
    Copy,      // Put `text` on the clipboard.
    SaveFile,  // Give the player `text` as a file called `name`, and inform() them where.
    PickFile,  // Have the player choose a file, and pass it to open_file().
  };

  Kind kind = Kind::Copy;
  std::string name;
  std::string text;
};

// One of the things that a touch screen offers in place of keys.
struct TouchButton {
  std::string label;
  std::optional<Pos> pad;  // Its place on the pad, as a step from the centre.
};

// The whole interactive game, and all that a host talks to. It never waits and does no I/O of its
// own: the host passes in bytes, the window size, the time and a Storage, and writes out what
// take_output() returns.
class App {
 public:
  static Result<App> start(const AppOptions& options, Size window);
  App(App&& other) noexcept;
  App& operator=(App&& other) noexcept;
  ~App();

  void input(std::string_view bytes, Millis now);
  // If not, a host that knows which physical key was pressed may send its Latin letter instead.
  bool wants_character(char32_t character) const;
  bool takes_text() const;  // A text field is open.
  std::vector<TouchButton> buttons();
  // Ignored if it is no longer offered. One that is `held` stops for danger, as a held key does.
  void press_button(std::string_view label, Millis now, bool held = false);

  // In place of the theme in the settings, which an empty or unknown id brings back.
  void show_in_theme(std::string_view id);
  Color page_color() const;  // For any margin around the grid.
  void resize(Size window);
  void redraw();  // For when something else has written to the terminal.
  void set_clock(std::int64_t unix_seconds);

  // When the host should next call tick(). An idle game asks for none.
  std::optional<Millis> next_tick() const;
  void tick(Millis now);

  std::string take_output();  // Empty if nothing on the screen has changed.
  // What has happened since the last call, as lines of plain words for a player who cannot see.
  std::string take_speech();
  bool is_busy() const;  // Acting by itself, as in exploring. It speaks when it stops.
  std::vector<HostRequest> take_host_requests();
  bool exit_requested() const;

  // The host calls it once the output is written, so that the player never waits for the disk.
  // Should it not, the next key does. Ticks do not, so a host may take several steps to a frame.
  void save();

  std::string export_data();
  Result<std::string> import_data(std::string_view text);  // Returns a sentence on what came in.
  void open_file(std::string_view text);                   // An export or a recording.
  std::optional<Error> watch(std::string_view cast);       // Over whatever is open.
  void inform(std::string news);

  // For a host whose Storage learns only later how a write or a claim went.
  void storage_failed(std::string_view reason);
  void storage_recovered();
  void storage_changed();  // By someone else.
  void claim_lost();

  // For scripts on an embedding page. view() and act() return lines of headless play, an error
  // line while no game is open.
  std::vector<std::string> screen();
  std::string view() const;
  std::string act(std::string_view command_json);
  std::optional<Error> new_game(const GameOptions& options);
  void collect_host_events();  // None are kept until this is called, but for the opening's.
  std::vector<HostEvent> take_host_events();

 private:
  struct Parts;
  explicit App(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace rl
