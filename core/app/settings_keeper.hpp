#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "app/app.hpp"
#include "protocol/settings.hpp"
#include "ui/ui.hpp"

namespace rl {

// Stores the player's choices, and keeps the screens in step with those that are stored.
class SettingsKeeper {
 public:
  SettingsKeeper(const AppOptions& options, Storage& storage, ui::Ui& screens);

  void set_clock(std::int64_t unix_seconds) { clock_ = unix_seconds; }

  std::string value_of(std::string_view id) const;  // Empty if it is not set.
  void store(Setting setting);                      // Or tells the player why not.
  void store_quietly(const Setting& setting);       // One that the player would hardly miss.
  void refresh();  // Takes up what an import or another window has changed.

  // In place of the stored theme, which an empty or unknown id brings back.
  void show_in_theme(std::string_view id);

 private:
  Storage& storage_;
  ui::Ui& ui_;
  Settings seen_;      // As last read.
  Settings unstored_;  // Chosen since, the newest first. They hold for this visit.
  std::int64_t clock_;
  bool host_gave_name_;
  bool host_gave_theme_;
};

}  // namespace rl
