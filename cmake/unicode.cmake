# Turns Unicode's tables, as the wcwidth project publishes them, into a header. No Python is run.
# A system's copy is never used, since every host must lay text out alike.
set(wcwidth_version 0.8.4)
install_library(wcwidth ${wcwidth_version} --no-deps)
if(NOT prefix)
  message(NOTICE "Fetching wcwidth ${wcwidth_version}")
  FetchContent_Declare(wcwidth SOURCE_SUBDIR wcwidth
    GIT_REPOSITORY https://github.com/jquast/wcwidth.git GIT_TAG ${wcwidth_version} GIT_SHALLOW ON)
  FetchContent_MakeAvailable(wcwidth)
  FetchContent_GetProperties(wcwidth SOURCE_DIR prefix)
endif()

# Appends to `tables` the array `name`, with the ranges of `table` in `file`.
function(add_unicode_table name file table)
  file(GLOB_RECURSE path ${prefix}/${file}) # Each conda client has its own place for it.
  file(READ "${path}" text)
  string(REGEX MATCH "\n${table} = [({](\n [^\n]*)+" text "${text}")
  string(REGEX MATCHALL "0x[0-9a-f]+, 0x[0-9a-f]+" ranges "${text}")
  if(NOT ranges)
    message(FATAL_ERROR "${path} has no table ${table}")
  endif()
  list(JOIN ranges "},\n{" rows)
  set(tables "${tables}inline constexpr Range ${name}[] = {\n{${rows}}};\n" PARENT_SCOPE)
endfunction()

set(tables "")
add_unicode_table(kZeroWidth table_zero.py ZERO_WIDTH)
add_unicode_table(kWide table_wide.py WIDE_EASTASIAN)
add_unicode_table(kVowelSign table_mc.py CATEGORY_MC)
add_unicode_table(kControl table_grapheme.py GRAPHEME_CONTROL)
add_unicode_table(kExtend table_grapheme.py GRAPHEME_EXTEND)
add_unicode_table(kSpacingMark table_grapheme.py GRAPHEME_SPACINGMARK)
add_unicode_table(kPictographic table_grapheme.py EXTENDED_PICTOGRAPHIC)
add_unicode_table(kConsonant table_grapheme.py INCB_CONSONANT)
add_unicode_table(kLinker table_grapheme.py INCB_LINKER)
add_unicode_table(kConjunctExtend table_grapheme.py INCB_EXTEND)
add_unicode_table(kRegionalIndicator table_grapheme.py GRAPHEME_REGIONAL_INDICATOR)

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/libraries/unicode/unicode_tables.hpp CONTENT [[
// Made by cmake/unicode.cmake from wcwidth @wcwidth_version@. Each table is in order.
#pragma once
namespace rl::unicode {
struct Range { char32_t first; char32_t last; };
@tables@}
]] @ONLY)
add_library(unicode_tables INTERFACE IMPORTED)
target_include_directories(unicode_tables INTERFACE ${PROJECT_BINARY_DIR}/libraries/unicode)
