#include "base/spelling.hpp"

#include <utility>

#include "base/text.hpp"

namespace rl {
namespace {

// Where in `typed` the character is that has `count` before it, joiners apart.
std::size_t place_after(std::u32string_view typed, std::size_t count) {
  std::size_t at = 0;
  for (; at < typed.size(); ++at) {
    if (!is_joiner(typed[at]) && count-- == 0) break;
  }
  return at;
}

}  // namespace

Spelling::Spelling(std::string_view level) {
  for (const std::string_view line : split(level, '\n')) {
    Passage passage;
    for (char32_t character : decode_utf8(line)) {
      if (character == U'\t') character = U' ';
      if (character == U' ' && passage.plain.ends_with(U' ')) continue;
      passage.typed += character;
      if (!is_joiner(character)) passage.plain += character;
    }
    if (passage.typed != passage.plain) passages_.push_back(std::move(passage));
  }
}

std::string Spelling::of(std::string_view words) const {
  if (passages_.empty()) return std::string(words);
  const std::u32string wanted = decode_utf8(words);
  for (const auto& [typed, plain] : passages_) {
    const std::size_t found = plain.find(wanted);
    if (found == std::u32string::npos) continue;
    const std::size_t start = place_after(typed, found);
    const std::size_t length = place_after(typed, found + wanted.size()) - start;
    if (length > wanted.size()) return encode_utf8(typed.substr(start, length));
  }
  return std::string(words);
}

}  // namespace rl
