#include "app/settings_keeper.hpp"

#include <utility>

#include "base/table.hpp"
#include "records/calendar.hpp"
#include "records/settings.hpp"
#include "ui/keys/key_changes.hpp"
#include "ui/screens/settings.hpp"

namespace rl {
namespace {

std::string value_in(const Settings& settings, std::string_view id) {
  const Setting* setting = row_with_id(settings, id);
  return setting != nullptr ? setting->value : "";
}

}  // namespace

SettingsKeeper::SettingsKeeper(const AppOptions& options, Storage& storage, ui::Ui& screens)
    : storage_(storage),
      ui_(screens),
      seen_(read_settings(storage).value_or(Settings{})),
      clock_(options.unix_seconds),
      host_gave_name_(!options.name.empty()),
      host_gave_theme_(!options.theme.empty()) {}

std::string SettingsKeeper::value_of(std::string_view id) const {
  return value_in(row_with_id(unstored_, id) != nullptr ? unstored_ : seen_, id);
}

void SettingsKeeper::store(Setting setting) {
  if (setting.id == ui::kKeysSetting) {
    const ui::Keymap stored(value_in(read_settings(storage_).value_or(seen_), setting.id));
    const ui::Keymap before(value_in(seen_, setting.id));
    setting.value = ui::with_key_changes(stored, before, ui::Keymap(setting.value)).text();
  }
  const std::optional<Error> error = write_setting(storage_, setting, timestamp_of(clock_));
  if (!error) return refresh();
  ui_.inform("That setting will not be remembered: " + error->message);
  unstored_.insert(unstored_.begin(), std::move(setting));
}

void SettingsKeeper::store_quietly(const Setting& setting) {
  ui_.use_setting(setting);
  if (!write_setting(storage_, setting, timestamp_of(clock_))) refresh();
}

void SettingsKeeper::refresh() {
  Result<Settings> stored = read_settings(storage_);
  if (!stored || *stored == seen_) return;
  for (const Setting& setting : *stored) {
    const bool overruled = (host_gave_name_ && setting.id == ui::kNameSetting) ||
                           (host_gave_theme_ && setting.id == ui::kThemeSetting);
    if (!overruled && setting.value != value_in(seen_, setting.id)) ui_.use_setting(setting);
  }
  seen_ = std::move(*stored);
  unstored_.clear();
}

void SettingsKeeper::show_in_theme(std::string_view id) {
  host_gave_theme_ = ui::theme_with_id(id).id == id;
  ui_.use_setting({std::string(ui::kThemeSetting),
                   host_gave_theme_ ? std::string(id) : value_of(ui::kThemeSetting)});
}

}  // namespace rl
