#include "records/settings.hpp"

#include <algorithm>

#include "base/from_json.hpp"
#include "base/to_json.hpp"
#include "records/formats.hpp"

namespace rl {

constexpr std::string_view kSettingsFile = "settings.json";

Result<Settings> read_settings(Storage& storage) {
  if (std::ranges::count(storage.list(), kSettingsFile) == 0) return Settings{};
  const Result<Json> data = read_sealed(storage, kSettingsFormat, kSettingsFile);
  Result<Settings> settings = data ? from_json<Settings>(*data) : failure(data.error());
  return settings ? settings : failure(unreadable(kSettingsFile, settings.error()));
}

std::optional<Error> write_setting(Storage& storage, const Setting& setting) {
  // Read afresh, so as not to undo what another window has set.
  Result<Settings> settings = read_settings(storage);
  if (!settings) return settings.error();
  std::erase_if(*settings, [&](const Setting& old) { return old.id == setting.id; });
  settings->push_back(setting);
  return storage.write(kSettingsFile, sealed(kSettingsFormat, json_of(*settings)));
}

}  // namespace rl
