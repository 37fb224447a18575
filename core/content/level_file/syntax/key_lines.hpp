#pragma once

#include <optional>

#include "content/level_file/syntax/keys.hpp"
#include "content/level_file/syntax/span.hpp"

// Splitting the lines that name something: `key: value` and `== sort: name ==`.
namespace rl::level_file::syntax {

struct KeyLine {
  Span key;  // One character in a legend.
  Span value;
  char32_t separator = ':';  // Or '=', or '-' for any dash.

  bool is_legend() const { return key.text.size() == 1; }
};

// With a colon and no ornament, as the first level files had to be. The key may be unknown.
std::optional<KeyLine> as_strict_key_line(Span line);

// That, or as people also write it: `title = Cave`, `- **W:** orc`, `$:50 gold`.
std::optional<KeyLine> as_key_line(Span line);

// Whether what passes for a line of a legend is more like a row, such as `#: .#`.
bool is_row_with_chasm(const KeyLine& parts);

struct Heading {
  std::optional<Sort> sort;  // None if the word is not one.
  Span word;
  Span name;
};

std::optional<Heading> as_heading(Span line);

}  // namespace rl::level_file::syntax
