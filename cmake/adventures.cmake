# Turns the files in examples/adventures into a header, so that the game has them wherever it runs.
file(GLOB adventure_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/adventures/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${adventure_files})

set(texts "")
set(rows "")
set(count 0)
foreach(path IN LISTS adventure_files)
  cmake_path(GET path FILENAME name)
  file(READ ${path} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND texts "inline constexpr char kText${count}[] = {${bytes}};\n")
  string(APPEND rows "File{\"${name}\", {kText${count}, sizeof kText${count}}},\n")
  math(EXPR count "${count} + 1")
endforeach()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/libraries/adventures/adventure_files.hpp CONTENT [[
// Made by cmake/adventures.cmake.
#pragma once
#include <array>
#include <string_view>
namespace rl::adventure_files {
struct File { std::string_view name; std::string_view text; };
@texts@inline constexpr std::array<File, @count@> kAll = {
@rows@};
}
]] @ONLY)
add_library(adventure_files INTERFACE IMPORTED)
target_include_directories(adventure_files INTERFACE ${PROJECT_BINARY_DIR}/libraries/adventures)
