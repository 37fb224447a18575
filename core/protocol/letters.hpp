#pragma once

#include <string>

#include "base/clusters.hpp"

// What a cell shows, in one char32_t so that cells stay cheap to copy and compare. A letter is a
// character as Unicode numbers it, or kCovered, or a higher number that stands for a tile or a
// cluster of several characters. Those numbers are given out as the program runs: never store one.
namespace rl {

// Stands in each further cell of a letter that is more than one column wide.
inline constexpr char32_t kCovered = 0x110000;

// Equal clusters give equal letters. The cluster must take some room. For one thread only.
char32_t letter_for(const Cluster& cluster);

void append_letter(std::string& text, char32_t letter);  // Nothing, for kCovered.
int columns_taken_by(char32_t letter);                   // 0, for kCovered.

}  // namespace rl
