#pragma once

#include "records/envelope.hpp"

// Every stored format. What a release has written, all later ones must read: so to change a format,
// append a Migration to its list here, which raises its version, and add a fixture beside the old
// ones. A change to a save or a result is also a change to an export, which holds both.
namespace rl {

inline constexpr Format kSaveFormat{.name = "rushlight-save"};
inline constexpr Format kResultFormat{.name = "rushlight-result"};
inline constexpr Format kCommandsFormat{.name = "rushlight-commands"};
inline constexpr Format kLevelFormat{.name = "rushlight-level"};
inline constexpr Format kSettingsFormat{.name = "rushlight-settings"};
inline constexpr Format kExportFormat{.name = "rushlight-export"};

}  // namespace rl
