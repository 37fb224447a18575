#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// Text as a reader sees it. A cluster is a letter with its marks, a syllable, or a whole emoji: it
// is measured, cut and erased as one.
namespace rl {

// Controls, overrides of direction and the like. They take no room and must not reach a terminal.
bool is_hidden(char32_t character);
bool is_space(char32_t character);  // Of any script.

// All that need be remembered of a text to go on dividing it.
struct ClusterState {
  enum class Tail : std::uint8_t { Plain, Keycap, Emoji, JoinedEmoji, HalfFlag, Linker };

  Tail tail = Tail::Plain;
  std::uint8_t columns = 0;  // Of the last cluster, so far.
  bool is_new = false;       // The last character began it.

  ClusterState after(char32_t character) const;
};

struct Cluster {
  std::string_view text;
  int columns = 0;  // 0 only for marks at the start of a text, which have nothing to sit on.
};

Cluster take_cluster(std::string_view& text);  // Off the front of a text that is not empty.

int columns_of(std::string_view text);

// Valid UTF-8 with nothing hidden in it.
std::string visible(std::string_view text);

// Without the spaces and hidden characters at its ends.
std::string_view trimmed(std::string_view text);

struct TextLimit {
  std::size_t clusters = 0;
  std::size_t characters = 160;  // One cluster may have any number.
};

// As many whole clusters as are within the limit.
std::string_view cut_to(std::string_view text, TextLimit limit);

}  // namespace rl
