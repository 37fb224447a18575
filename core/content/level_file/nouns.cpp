#include "content/level_file/nouns.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "content/level_file/words.hpp"

namespace rl::level_file {

std::string noun_of(const ItemKind& kind) {
  return is_secret(kind) ? fmt::format("{} of {}", id_of(kind.category), kind.name)
                         : std::string(kind.name);
}

std::string plural_noun_of(const ItemKind& kind) {
  return kind.plural.empty() ? plural_of(noun_of(kind)) : std::string(kind.plural);
}

std::string as_typed(Symbol symbol) {
  return encode_utf8(std::u32string(1, static_cast<char32_t>(symbol)));
}

}  // namespace rl::level_file
