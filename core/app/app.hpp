#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/game_options.hpp"
#include "app/modes.hpp"
#include "app/page.hpp"
#include "app/press.hpp"
#include "base/geometry.hpp"
#include "base/result.hpp"
#include "protocol/frame.hpp"
#include "protocol/storage.hpp"

namespace rl {

struct AppOptions {
  GameOptions game;                      // With nothing set, the title screen opens.
  std::optional<std::string> recording;  // The bytes of one to play instead.
  std::string name;  // If empty, the one in the settings, or else `fallback_name`.
  std::string fallback_name;
  Display display;
  std::vector<std::string> pictures;  // The ids in the host's font. See protocol/tiles.hpp.
  bool speaks = false;                // The host will call take_speech().
  bool has_screen = true;             // If not, that is all that the player has.
  std::string theme;                  // If empty, the one in the settings.
  bool reduced_motion = false;  // What the system prefers. The player's own setting comes first.
  bool touch = false;           // The host shows buttons(), so hints name those and not keys.
  bool wizard = false;
  // The level is still being written: see revise(). Of all that is stored, only settings are used.
  bool is_draft = false;
  bool can_exit = true;  // A web page has nowhere to exit to.
  bool can_pick_files = false;
  bool has_workshop = false;  // The host can open the editor.
  bool has_sound = false;     // The host will call take_cues().
  std::string page_address;   // For links to a seed. If empty, a command line is shared instead.
  std::uint64_t entropy = 0;  // The source of fresh seeds.
  std::int64_t unix_seconds = 0;
  Storage* storage = nullptr;  // Must outlive the App. If null, nothing outlives the App.
  Seat seat;
  const Rulesets* rulesets = &built_in_rulesets();
};

std::vector<std::string_view> theme_ids();

// Something that the player has asked for and only the host can do.
struct HostRequest {
  enum class Kind : std::uint8_t {
    Copy,      // Put `text` on the clipboard.
    SaveFile,  // Give the player `text` as a file called `name`, and inform() them where.
    PickFile,  // Have the player choose a file, and pass it to open_file().
    CopyLink,  // Put a link to the run in `text` on the clipboard. The page's address is `name`.
    OpenWorkshop,
  };

  Kind kind = Kind::Copy;
  std::string name;
  std::string text;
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

  // In.
  void input(std::string_view bytes, Millis now, Press press = Press::Unknown);
  void resize(Size window);
  void redraw();                  // For when something else has written to the terminal.
  void inform(std::string news);  // Over whatever is open, until the player dismisses it.

  // A draft's file has been saved. The level in play restarts from it, or its problems are shown.
  void revise(const Result<std::string>& level);
  // The same for an editor's text, whose problems are not shown. With a `start`, play begins
  // afresh.
  void follow_draft(const std::string& level, const std::optional<DraftStart>& start);

  // Time.
  void set_clock(std::int64_t unix_seconds);
  std::optional<Millis> next_tick() const;  // When to call tick(). An idle game asks for none.
  void tick(Millis now);
  bool is_busy() const;  // Acting by itself, as in exploring. It speaks when it stops.

  // Out.
  std::string take_output();  // Empty if nothing on the screen has changed.
  // What has happened since the last call, as lines of plain words for a player who cannot see.
  std::string take_speech();
  std::vector<std::string> screen();  // As rows of plain text.
  int lines_cut();                    // Of the text meant for it, for want of room.
  std::vector<HostRequest> take_host_requests();
  bool exit_requested() const;
  bool has_run_to_resume() const;  // The open one: it has been played, and is not over.

  // The host calls it once the output is written, so that the player never waits for the disk.
  // Should it not, the next key does. Ticks do not, so a host may take several steps to a frame.
  void save();

  // What only a web page needs.
  PageControls controls() const { return PageControls(*parts_); }
  PageData data() const { return PageData(*parts_); }
  PageScript script() const { return PageScript(*parts_); }

 private:
  explicit App(std::unique_ptr<AppParts> parts);

  std::unique_ptr<AppParts> parts_;
};

}  // namespace rl
