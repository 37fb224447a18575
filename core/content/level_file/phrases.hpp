#pragma once

#include <span>
#include <string>
#include <string_view>

// Pieces of a level file, and how to say what is wrong with one.
namespace rl::level_file {

// As an editor counts, from 1.
struct Place {
  int line = 1;
  int column = 1;
};

struct Phrase {
  std::string text;  // Printable, and with single spaces between its words.
  Place place;
};

// `what` is the sort of word that was wanted. Offers the likeliest of `known`, or lists a few.
std::string not_one_of(std::span<const std::string_view> known, std::string_view what,
                       std::string_view typed);

std::string lowered(std::string text);

// In quotes, or by its number if it would not show.
std::string quoted(char32_t symbol);

}  // namespace rl::level_file
