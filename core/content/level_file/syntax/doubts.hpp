#pragma once

#include <optional>
#include <span>

#include "content/level_file/syntax/document.hpp"
#include "content/level_file/syntax/own_symbols.hpp"
#include "content/level_file/syntax/span.hpp"

// Pictures that can be read, but not as their author meant them. Each test is narrow, because a
// picture that is merely odd must still load.
namespace rl::level_file::syntax {

// Words or markup among the rows.
std::optional<Mistake> doubt_about_rows(std::span<const Span> rows, const OwnSymbols& own);

// Floors, walls or spacing after the custom of some other program.
std::optional<Mistake> doubt_about_picture(const Picture& picture, const OwnSymbols& own);

}  // namespace rl::level_file::syntax
