#pragma once

#include "records/envelope.hpp"
#include "records/migrations.hpp"

// Every stored format. What a release has written, all later ones must read: so to change a format,
// append a Migration to its list here, which raises its version, and add a fixture beside the old
// ones. A change to a save or a result is also a change to an export, which holds both.
namespace rl {

inline constexpr Migration kSaveMigrations[] = {name_ruleset_of_save, nullptr};
inline constexpr Migration kResultMigrations[] = {name_ruleset_of_result};
inline constexpr Migration kExportMigrations[] = {name_rulesets_of_export, nullptr};

inline constexpr Format kSaveFormat{.name = "rushlight-save",
                                    .migrations = kSaveMigrations,
                                    .uses_what_is_new = save_needs_version_3};
inline constexpr Format kResultFormat{.name = "rushlight-result", .migrations = kResultMigrations};
inline constexpr Format kCommandsFormat{.name = "rushlight-commands"};
inline constexpr Format kLevelFormat{.name = "rushlight-level"};
inline constexpr Format kSettingsFormat{.name = "rushlight-settings"};
inline constexpr Format kExportFormat{.name = "rushlight-export",
                                      .migrations = kExportMigrations,
                                      .uses_what_is_new = export_needs_version_3};

}  // namespace rl
