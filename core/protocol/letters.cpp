#include "protocol/letters.hpp"

#include <map>
#include <vector>

#include "base/text.hpp"
#include "protocol/tiles.hpp"

namespace rl {
namespace {

constexpr char32_t kFirstNumber = kCovered + 1;

// Numbers are never taken back, so these bound the memory that any text can use up.
constexpr std::size_t kMostNumbers = 50'000;
constexpr std::size_t kLongestCluster = 32;

struct Register {
  std::map<std::string, char32_t> numbers;
  std::vector<Cluster> clusters;  // By number. Their texts are the keys above.
};

Register& the_register() {
  static Register known;
  return known;
}

}  // namespace

char32_t letter_for(const Cluster& cluster) {
  std::string_view rest = cluster.text;
  const char32_t first = take_character(rest);
  if (rest.empty() || is_in_tile_font(first)) return first;
  std::string text = printable(visible(cluster.text), kLongestCluster);
  if (decode_utf8(text).size() == 1) return first;

  auto& [numbers, clusters] = the_register();
  if (const auto found = numbers.find(text); found != numbers.end()) return found->second;
  if (clusters.size() == kMostNumbers) return first;
  const auto number = static_cast<char32_t>(kFirstNumber + clusters.size());
  const std::string& kept = numbers.emplace(std::move(text), number).first->first;
  clusters.push_back({kept, columns_of(kept)});
  return number;
}

void append_letter(std::string& text, char32_t letter) {
  if (is_tile(letter)) return append_tile(text, letter);
  if (letter < kCovered) append_utf8(text, letter);
  if (letter > kCovered) text += the_register().clusters[letter - kFirstNumber].text;
}

int columns_taken_by(char32_t letter) {
  if (is_tile(letter)) return 2;
  if (letter < kCovered) return ClusterState().after(letter).columns;
  return letter == kCovered ? 0 : the_register().clusters[letter - kFirstNumber].columns;
}

}  // namespace rl
