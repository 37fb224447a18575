#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rl {

constexpr bool is_joiner(char32_t character) { return character == 0x200C || character == 0x200D; }

// Persian and many emoji are spelt with joiners. A game has its title and signs without them, and
// is hashed so. This finds them again in the level's own text, for showing.
class Spelling {
 public:
  Spelling() = default;
  explicit Spelling(std::string_view level);

  std::string of(std::string_view words) const;

 private:
  struct Passage {
    std::u32string typed;
    std::u32string plain;
  };

  std::vector<Passage> passages_;  // The lines that have a joiner.
};

}  // namespace rl
