#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "content/level_file/syntax/keys.hpp"
#include "content/level_file/syntax/span.hpp"

// The ways in which people write a key, or a sort of section.
namespace rl::level_file::syntax {

// In lower case, with single spaces, and with a synonym replaced by the key that it stands for.
std::string key_name(Span typed);

const KeyKind* key_in(Sort sort, std::string_view name);  // Null if that sort has no such key.
bool is_key(std::string_view name);                       // Of any sort.

// Whether one slip of the fingers would make it out of a key of that sort.
bool is_nearly_key_in(Sort sort, std::string_view name);

// Why that sort of section cannot have it.
std::string why_not_key_in(Sort sort, Span typed);

std::optional<Sort> sort_named(Span typed);
std::string why_not_sort(Span typed);

}  // namespace rl::level_file::syntax
