#pragma once

#include "content/level_file/syntax/document.hpp"
#include "content/level_file/syntax/shapes.hpp"

namespace rl::level_file::syntax {

// The symbols that the author has defined for one picture. No guess is made about these.
struct OwnSymbols {
  const Section& level;
  const Section& header;
  const Symbols& glyphs;

  bool contains(char32_t symbol) const {
    return entry_for(symbol) != nullptr || glyphs.contains(symbol);
  }

  const Entry* entry_for(char32_t symbol) const {
    for (const Section* section : {&level, &header}) {
      const auto found = section->legend.find(symbol);
      if (found != section->legend.end()) return &found->second;
    }
    return nullptr;
  }
};

}  // namespace rl::level_file::syntax
