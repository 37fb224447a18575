#include "records/settings.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "base/from_json.hpp"
#include "base/table.hpp"
#include "base/to_json.hpp"
#include "protocol/progress.hpp"
#include "records/formats.hpp"

namespace rl {
namespace {

constexpr std::string_view kSettingsFile = "settings.json";

Result<StoredSettings> stored_settings(Storage& storage) {
  const Result<Json> data = read_sealed(storage, kSettingsFormat, kSettingsFile);
  if (!data && std::ranges::count(storage.list(), kSettingsFile) == 0) return StoredSettings{};
  Result<StoredSettings> settings = data ? from_json<StoredSettings>(*data) : failure(data.error());
  return settings ? settings : failure(unreadable(kSettingsFile, settings.error()));
}

// Read afresh, so as not to undo what another window has set.
Result<StoredSettings> settings_to_change(Storage& storage) {
  Result<StoredSettings> settings = stored_settings(storage);
  if (settings) return settings;
  return failure(settings.error().message +
                 " Remove that file from the data folder and try again. In a browser: export, "
                 "clear this site's data, and import.");
}

std::optional<Error> store_settings(Storage& storage, const StoredSettings& settings) {
  return write_sealed(storage, kSettingsFormat, kSettingsFile, json_of(settings));
}

}  // namespace

Result<Settings> read_settings(Storage& storage) {
  const Result<StoredSettings> stored = stored_settings(storage);
  if (!stored) return failure(stored.error());
  Settings settings;
  for (const StoredSetting& setting : *stored) settings.push_back({setting.id, setting.value});
  return settings;
}

Result<StoredSettings> settings_to_export(Storage& storage) {
  Result<StoredSettings> settings = stored_settings(storage);
  if (!settings) return settings;
  for (StoredSetting& setting : *settings) setting.imported = false;
  std::ranges::stable_sort(*settings, [](const StoredSetting& a, const StoredSetting& b) {
    return std::tie(a.when, a.id) > std::tie(b.when, b.id);
  });
  return settings;
}

std::optional<Error> write_setting(Storage& storage, const Setting& setting, std::string when) {
  Result<StoredSettings> settings = settings_to_change(storage);
  if (!settings) return settings.error();
  std::erase_if(*settings, [&](const StoredSetting& old) { return old.id == setting.id; });
  settings->push_back({setting.id, setting.value, std::move(when)});
  return store_settings(storage, *settings);
}

std::optional<Error> add_settings(Storage& storage, const Settings& more) {
  Result<StoredSettings> settings = settings_to_change(storage);
  if (!settings) return settings.error();
  const std::size_t before = settings->size();
  for (const Setting& setting : more) {
    if (row_with_id(*settings, setting.id) == nullptr)
      settings->push_back({setting.id, setting.value});
  }
  return settings->size() == before ? std::nullopt : store_settings(storage, *settings);
}

std::optional<Error> remove_settings(Storage& storage, std::string_view id_prefix) {
  Result<StoredSettings> settings = settings_to_change(storage);
  if (!settings) return settings.error();
  std::erase_if(*settings, [&](const StoredSetting& old) { return old.id.starts_with(id_prefix); });
  return store_settings(storage, *settings);
}

Result<int> merge_settings(Storage& storage, const StoredSettings& incoming) {
  if (incoming.empty()) return 0;
  Result<StoredSettings> settings = settings_to_change(storage);
  if (!settings) return failure(settings.error());
  std::map<std::string, std::size_t> places;
  for (std::size_t place = 0; place < settings->size(); ++place)
    places[(*settings)[place].id] = place;

  int kept = 0;
  for (StoredSetting setting : incoming) {
    setting.imported = true;
    const auto [found, is_new] = places.try_emplace(setting.id, settings->size());
    if (is_new) settings->push_back(setting);
    StoredSetting& local = (*settings)[found->second];
    if (!local.imported) {
      kept += local.value != setting.value && !is_progress(local.id) ? 1 : 0;
    } else if (std::tie(local.when, local.value) < std::tie(setting.when, setting.value)) {
      local = std::move(setting);
    }
  }
  // Even if nothing is new: a page's copy may have outlived the browser's storage.
  if (auto error = store_settings(storage, *settings)) return failure(*error);
  return kept;
}

}  // namespace rl
