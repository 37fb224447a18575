#pragma once

#include "base/json.hpp"
#include "protocol/settings.hpp"
#include "records/storage.hpp"

namespace rl {

// Empty if none have been stored.
Result<Settings> read_settings(Storage& storage);

// Refuses to replace a file that will not load.
std::optional<Error> write_setting(Storage& storage, const Setting& setting);

std::string settings_to_json(const Settings& settings);
Result<Settings> settings_from_json(const Json& json);

}  // namespace rl
