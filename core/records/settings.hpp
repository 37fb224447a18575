#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/fields.hpp"
#include "protocol/settings.hpp"
#include "records/storage.hpp"

namespace rl {

struct StoredSetting {
  std::string id;
  std::string value;
  std::string when;  // It was chosen. Empty if that is not known.
  bool imported = false;
};

using StoredSettings = std::vector<StoredSetting>;

void fields(auto& field, Of<StoredSetting> auto& setting) {
  field("id", setting.id);
  field("value", setting.value);
  field.unless_default("when", setting.when);
  field.unless_default("imported", setting.imported);
}

// Empty if none have been stored.
Result<Settings> read_settings(Storage& storage);
Result<StoredSettings> settings_to_export(Storage& storage);

// These refuse to replace a file that will not load, and their errors are whole sentences.
std::optional<Error> write_setting(Storage& storage, const Setting& setting, std::string when = "");
// Only those whose ids are new. If there are none, nothing is written.
std::optional<Error> add_settings(Storage& storage, const Settings& more);
std::optional<Error> remove_settings(Storage& storage, std::string_view id_prefix);
// What was chosen here wins, and otherwise the later choice. Returns how many won by being here.
Result<int> merge_settings(Storage& storage, const StoredSettings& incoming);

}  // namespace rl
