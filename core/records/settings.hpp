#pragma once

#include "base/fields.hpp"
#include "protocol/settings.hpp"
#include "records/storage.hpp"

namespace rl {

void fields(auto& field, Of<Setting> auto& setting) {
  field("id", setting.id);
  field("value", setting.value);
}

// Empty if none have been stored.
Result<Settings> read_settings(Storage& storage);

// Refuses to replace a file that will not load.
std::optional<Error> write_setting(Storage& storage, const Setting& setting);

}  // namespace rl
