#pragma once

#include "content/level_file/syntax/sheet.hpp"

// Marks that set code apart from the talk round it. Each function rubs out both.
namespace rl::level_file::syntax {

// ``` or ~~~, or single backticks round the whole text. These are also bones and water, so a row
// that could be part of the picture is left.
void rub_out_fences(Sheet& sheet);

// <pre>, <code> or [code].
void rub_out_tags(Sheet& sheet);

}  // namespace rl::level_file::syntax
