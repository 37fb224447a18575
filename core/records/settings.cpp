#include "records/settings.hpp"

#include <algorithm>

#include "base/from_json.hpp"
#include "base/to_json.hpp"
#include "records/formats.hpp"

namespace rl {

static void fields(auto& field, Of<Setting> auto& setting) {
  field("id", setting.id);
  field("value", setting.value);
}

constexpr std::string_view kSettingsFile = "settings.json";

Result<Settings> read_settings(Storage& storage) {
  if (std::ranges::count(storage.list(), kSettingsFile) == 0) return Settings{};
  const Result<Json> data = read_sealed(storage, kSettingsFormat, kSettingsFile);
  Result<Settings> settings = data.and_then(settings_from_json);
  return settings ? settings : failure(unreadable(kSettingsFile, settings.error()));
}

std::optional<Error> write_setting(Storage& storage, const Setting& setting) {
  // Read afresh, so as not to undo what another window has set.
  Result<Settings> settings = read_settings(storage);
  if (!settings) return settings.error();
  std::erase_if(*settings, [&](const Setting& old) { return old.id == setting.id; });
  settings->push_back(setting);
  return storage.write(kSettingsFile, sealed(kSettingsFormat, settings_to_json(*settings)));
}

std::string settings_to_json(const Settings& settings) { return to_json(settings); }
Result<Settings> settings_from_json(const Json& json) { return from_json<Settings>(json); }

}  // namespace rl
