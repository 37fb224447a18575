#include "content/level_file/syntax/span.hpp"

#include "base/text.hpp"
#include "content/level_file/lines.hpp"

namespace rl::level_file::syntax {

Phrase phrase_of(Span span, std::size_t limit) {
  span = span.trimmed();
  std::string text;
  for (const char32_t character : span.text) {
    if (!is_blank(character)) {
      append_utf8(text, character);
    } else if (!text.ends_with(' ')) {
      text += ' ';
    }
  }
  return {printable(text, limit), span.place};
}

bool starts_like(Text text, std::string_view start) {
  if (text.size() < start.size()) return false;
  return std::equal(start.begin(), start.end(), text.begin(), [](char wanted, char32_t typed) {
    return static_cast<char32_t>(wanted) == (is_capital(typed) ? typed - 'A' + 'a' : typed);
  });
}

}  // namespace rl::level_file::syntax
