#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "content/level_file/phrases.hpp"

namespace rl::level_file {

struct Mistake {
  Place place;
  std::string cause;  // One line.
};

// Reading goes on past a mistake, so that the author hears of them all at once.
class Mistakes {
 public:
  static constexpr std::size_t kMost = 1000;

  // A guess is compared with every name there is, so a file of nonsense would be slow to refuse.
  static constexpr std::size_t kMostGuesses = 100;

  void add(Place place, std::string cause);

  // `what` is the sort of word that was wanted. Offers the likeliest of `known`, or lists a few.
  void unknown(std::string_view what, const Phrase& phrase,
               std::span<const std::string_view> known);

  bool empty() const { return found_ == 0; }
  std::size_t count() const { return found_; }

  // As they come in the file. If there were too many to keep, the last says so.
  std::vector<Mistake> in_order() const;

  // A line for each: "line 3, column 1: cause".
  Error as_error() const;

 private:
  std::vector<Mistake> kept_;
  std::size_t found_ = 0;
};

}  // namespace rl::level_file
