#pragma once

#include <string>
#include <string_view>

namespace rl {

// What a game is played with. The engine refuses the rest, and the screens do not offer it.
struct Features {
  bool diagonals = false;
  bool phasing = false;
  bool stealth = false;  // The veil, and showing how loud and how visible the hero is.
  bool pack = false;  // Without it, item commands are only offered while there is a use for them.
  bool secrets = false;
  bool stairs = false;
  bool exploring = false;     // The map is hidden until it is seen.
  bool tiring_steps = false;  // Each costs a little HP.
  bool heist = false;         // Watchers, the rush, tricks and the alarm: see HeistView.
  bool restarts = false;      // The level can be begun again, and is when the hero dies.
};

// How a mode would like to be shown.
struct Presentation {
  bool status_below = false;  // In a panel under the map, not a header over it.
  bool ticker = false;        // Messages also pass one at a time through a line under the header.
  bool shift_phases = false;
  bool rests_by_itself = false;  // The screen sends waits while the hero is hurt and unthreatened.
  bool ends_on_map = false;      // The ending shows the map, and not a tombstone or a trophy.
};

// All that the screens know about a mode, so that none of them need know it by name.
struct ModeInfo {
  std::string_view id;
  std::string_view title;
  std::string_view tagline;
  std::string_view opening;
  std::string_view help;     // Paragraphs, separated by '\n'.
  std::string_view victory;  // The heading of the ending.
  std::string_view defeat;
  std::string_view leads_to;  // The id of a mode to offer after a win.
  Features features;
  Presentation presentation;

  int version = 1;         // Of its rules.
  bool classic = false;    // There will be no other version.
  std::string_view since;  // The date from which the daily game is played by this version.
};

// What runs, recordings, links and score tables call one version of a mode: "heist-v2". A classic
// needs only its id.
inline std::string ruleset_name(const ModeInfo& mode) {
  return std::string(mode.id) + (mode.classic ? "" : "-v" + std::to_string(mode.version));
}

inline std::string title_with_version(const ModeInfo& mode) {
  return std::string(mode.title) +
         (mode.classic ? "" : ", version " + std::to_string(mode.version));
}

}  // namespace rl
