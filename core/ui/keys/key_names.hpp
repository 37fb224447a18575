#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "protocol/key.hpp"

namespace rl::ui {

std::string name_of(Key key);  // "k", "PgUp"
std::optional<Key> key_named(std::string_view name);

// What a US keyboard has in the place of a Cyrillic letter. Any other key is returned as it is.
Key latin_twin_of(Key key);

}  // namespace rl::ui
