#include "content/level_file/syntax/mistakes.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>

namespace rl::level_file {
namespace {

auto rank_of(const Mistake& mistake) {
  return std::tie(mistake.place.line, mistake.place.column, mistake.cause);
}

}  // namespace

void Mistakes::add(Place place, std::string cause) {
  if (++found_ <= kMost) kept_.push_back({place, std::move(cause)});
}

void Mistakes::unknown(std::string_view what, const Phrase& phrase,
                       std::span<const std::string_view> known) {
  add(phrase.place, not_one_of(found_ < kMostGuesses ? known : known.first(0), what, phrase.text));
}

std::vector<Mistake> Mistakes::in_order() const {
  std::vector<Mistake> all = kept_;
  std::ranges::stable_sort(all, {}, rank_of);
  // A line that every level inherits is read once for each.
  const auto same = [](const Mistake& a, const Mistake& b) { return rank_of(a) == rank_of(b); };
  all.erase(std::unique(all.begin(), all.end(), same), all.end());
  if (found_ > kMost)
    all.push_back({all.back().place, fmt::format("and {} more mistakes", found_ - kMost)});
  return all;
}

Error Mistakes::as_error() const {
  std::string lines;
  for (const auto& [place, cause] : in_order()) {
    lines += fmt::format("{}line {}, column {}: {}", lines.empty() ? "" : "\n", place.line,
                         place.column, cause);
  }
  return {lines};
}

}  // namespace rl::level_file
