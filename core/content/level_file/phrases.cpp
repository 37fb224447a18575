#include "content/level_file/phrases.hpp"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "base/clusters.hpp"
#include "base/text.hpp"

namespace rl::level_file {
namespace {

constexpr std::size_t kLongestQuotation = 40;
constexpr std::size_t kMostListed = 12;

// How many letters must be added, dropped or changed to turn one word into the other.
std::size_t edits_between(std::string_view from, std::string_view to) {
  std::vector<std::size_t> edits(to.size() + 1);
  std::iota(edits.begin(), edits.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = edits[0]++;
    for (std::size_t i = 1; i < edits.size(); ++i) {
      const std::size_t changed = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(edits[i], std::min({changed, edits[i] + 1, edits[i - 1] + 1}));
    }
  }
  return edits.back();
}

// Empty if none is close.
std::string_view likeliest(std::string_view word, std::span<const std::string_view> known) {
  std::string_view best;
  const std::size_t most_edits = 1 + (std::max<std::size_t>(word.size(), 1) - 1) / 4;
  std::size_t nearest = 2 * most_edits + 2;  // In half edits: a part of a name counts as three.
  for (const std::string_view candidate : known) {
    const std::string name = lowered(std::string(candidate));
    const bool part = word.size() > 3 && name.find(word) != std::string::npos;
    const std::size_t gap = std::min(2 * edits_between(word, name), part ? 3 : nearest);
    if (gap >= nearest) continue;
    nearest = gap;
    best = candidate;
  }
  return best;
}

}  // namespace

std::string not_one_of(std::span<const std::string_view> known, std::string_view what,
                       std::string_view typed) {
  const std::string word = printable(typed, kLongestQuotation);
  std::string cause = fmt::format("unknown {} \"{}\"", what, word);
  if (const std::string_view guess = likeliest(lowered(word), known); !guess.empty()) {
    cause += fmt::format(": did you mean \"{}\"?", guess);
  } else if (!known.empty() && known.size() <= kMostListed) {
    cause += ": try " + listed(known, "or");
  }
  return cause;
}

std::string lowered(std::string text) {
  for (char& letter : text) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return text;
}

std::string quoted(char32_t symbol) {
  std::string text;
  append_utf8(text, symbol);
  if (columns_of(text) == 0) return fmt::format("U+{:04X}", static_cast<unsigned>(symbol));
  return fmt::format("\"{}\"", text);
}

}  // namespace rl::level_file
