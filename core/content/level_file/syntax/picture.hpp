#pragma once

#include <optional>
#include <span>

#include "content/level_file/syntax/document.hpp"
#include "content/level_file/syntax/own_symbols.hpp"
#include "content/level_file/syntax/span.hpp"

namespace rl::level_file::syntax {

// Lays rows of text out as grids, within the limits on their size.
class PictureReader {
 public:
  PictureReader(Reading reading, Mistakes& mistakes) : reading_(reading), mistakes_(mistakes) {}

  // Nothing, if it is refused. There must be a row.
  std::optional<Picture> read(std::span<const Span> rows, const OwnSymbols& own);

 private:
  std::optional<Picture> laid_out(std::span<const Span> spans, const OwnSymbols& own);

  Reading reading_;
  Mistakes& mistakes_;
  std::size_t cells_ = 0;  // In all the pictures so far.
};

}  // namespace rl::level_file::syntax
