# Each library comes from the first of these that has it:
#   1. the system;
#   2. RUSHLIGHT_LIBRARY_INSTALLER, which the scripts set and plain CMake does not;
#   3. a download of the pinned version.
# The wasm build tries 2 before 1, so that its size does not depend on who built it.
include(FetchContent)

set(RUSHLIGHT_LIBRARY_INSTALLER "" CACHE FILEPATH
  "A program that installs a conda package, given its name and version, and prints the prefix")

# Sets `prefix` to where the installer put the package, or to nothing. Any further arguments are for
# the conda client.
function(install_library conda_name version)
  set(prefix "")
  if(RUSHLIGHT_LIBRARY_INSTALLER)
    execute_process(COMMAND ${RUSHLIGHT_LIBRARY_INSTALLER} ${conda_name} ${version} ${ARGN}
      OUTPUT_VARIABLE prefix OUTPUT_STRIP_TRAILING_WHITESPACE)
  endif()
  set(prefix "${prefix}" PARENT_SCOPE)
endfunction()

# The target sees the library's own folder through a link, and none of its neighbours: the rest of
# /usr/include would hide a cross-compiler's C library.
function(add_header_library target parent header)
  cmake_path(GET header PARENT_PATH folder)
  show_only(${parent} ${folder} ${PROJECT_BINARY_DIR}/libraries/${folder})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${parent}/${header})
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${include_dir})
endfunction()

# Defines TARGET. HEADER marks a library of which only the headers are used, and HEADERS_IN says
# where its download has them, if not in include/.
function(require_library package)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "TARGET;HEADER;HEADERS_IN;OLDEST;PINNED;CONDA;URL;SHA256" "")

  if(NOT EMSCRIPTEN)
    find_package(${package} ${arg_OLDEST} CONFIG QUIET)
    if(TARGET ${arg_TARGET})
      return()
    endif()
    # An older package may define no target, or call it something else.
    if(${package}_FOUND AND arg_HEADER)
      find_path(package_dir ${arg_HEADER} PATH_SUFFIXES ${package} NO_CACHE REQUIRED)
      add_header_library(${arg_TARGET} ${package_dir} ${arg_HEADER})
      return()
    endif()
  endif()

  install_library(${arg_CONDA} ${arg_PINNED})
  if(prefix AND arg_HEADER)
    add_header_library(${arg_TARGET} ${prefix}/include ${arg_HEADER})
    return()
  elseif(prefix)
    set(CMAKE_DISABLE_FIND_PACKAGE_${package} OFF) # That was about the system's copy.
    find_package(${package} CONFIG REQUIRED PATHS ${prefix} NO_DEFAULT_PATH)
    unset(${package}_DIR CACHE) # Or the next run would take it for the system's.
    # It may need a newer C++ runtime than the system's, and its prefix holds that too.
    target_link_directories(${arg_TARGET} INTERFACE ${prefix}/lib)
    return()
  endif()

  # The system's package is for another machine than the target, but the headers are the same.
  if(CMAKE_CROSSCOMPILING AND arg_HEADER AND NOT CMAKE_DISABLE_FIND_PACKAGE_${package})
    find_path(system_dir ${arg_HEADER} PATHS /opt/homebrew /usr/local /usr PATH_SUFFIXES include
      NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
    if(system_dir)
      add_header_library(${arg_TARGET} ${system_dir} ${arg_HEADER})
      return()
    endif()
  endif()

  message(NOTICE "${package} ${arg_OLDEST} or later is not installed: fetching ${arg_URL}")
  if(arg_HEADER)
    set(skip_its_build SOURCE_SUBDIR include)
  endif()
  FetchContent_Declare(${package} URL ${arg_URL} URL_HASH SHA256=${arg_SHA256} ${skip_its_build})
  FetchContent_MakeAvailable(${package})
  if(arg_HEADER)
    FetchContent_GetProperties(${package} SOURCE_DIR source_dir)
    if(NOT arg_HEADERS_IN)
      set(arg_HEADERS_IN include)
    endif()
    add_header_library(${arg_TARGET} ${source_dir}/${arg_HEADERS_IN} ${arg_HEADER})
  endif()
endfunction()

# fmt's headers alone make a program that needs nothing beside it. But they are compiled again in
# every file, which takes ten seconds under the sanitizers, so a debug build links the library.
if(CMAKE_BUILD_TYPE STREQUAL "Debug" AND NOT CMAKE_CROSSCOMPILING)
  set(fmt_target fmt::fmt)
  set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)
else()
  set(fmt_target fmt::fmt-header-only)
  set(fmt_header HEADER fmt/format.h)
endif()
set(FMT_INSTALL OFF)
require_library(fmt TARGET ${fmt_target} ${fmt_header}
  OLDEST 9 PINNED 12.2.0 CONDA fmt
  URL https://github.com/fmtlib/fmt/archive/12.2.0.tar.gz
  SHA256 8b852bb5aa6e7d8564f9e81394055395dd1d1936d38dfd3a17792a02bebd7af0)
if(fmt_header AND NOT EMSCRIPTEN) # There, web/fmt_library.cpp stands for the library.
  target_compile_definitions(${fmt_target} INTERFACE FMT_HEADER_ONLY=1)
endif()

require_library(tl-expected TARGET tl::expected HEADER tl/expected.hpp
  OLDEST 1.0 PINNED 1.3.1 CONDA cpp-expected
  URL https://github.com/TartanLlama/expected/archive/v1.3.1.tar.gz
  SHA256 9a04f4f472fbb5c30bf60402f1ca626c4a76987f867978d0b8a35d7ab3fb8fe7)

require_library(RapidJSON TARGET RapidJSON HEADER rapidjson/document.h
  OLDEST 1.1 PINNED 1.1.0.post20250205 CONDA rapidjson
  URL https://github.com/Tencent/rapidjson/archive/24b5e7a8b27f42fa16b96fc70aade9106cf7102f.tar.gz
  SHA256 2d2601a82d2d3b7e143a3c8d43ef616671391034bc46891a9816b79cf2d3e7a8)

require_library(utf8cpp TARGET utf8cpp::utf8cpp HEADER utf8/unchecked.h HEADERS_IN source
  OLDEST 3.2 PINNED 4.09 CONDA utfcpp
  URL https://github.com/nemtrif/utfcpp/archive/v4.09.tar.gz
  SHA256 0902218f606e942ccc10724df8a988fc993c12da4b3adeace28a7f0211970e08)

if(EMSCRIPTEN)
  target_compile_definitions(${fmt_target} INTERFACE FMT_USE_LOCALE=0) # The game has no locale.
  return()
endif()

require_library(CLI11 TARGET CLI11::CLI11 HEADER CLI/CLI.hpp
  OLDEST 2.1 PINNED 2.7.2 CONDA cli11
  URL https://github.com/CLIUtils/CLI11/archive/v2.7.2.tar.gz
  SHA256 46eef3101da70852ec7af026e09d485ccee81813331c8c6052d39344443b83da)

if(RUSHLIGHT_TESTS)
  require_library(nlohmann_json TARGET nlohmann_json::nlohmann_json HEADER nlohmann/json.hpp
    OLDEST 3.11 PINNED 3.12.0 CONDA nlohmann_json
    URL https://github.com/nlohmann/json/archive/v3.12.0.tar.gz
    SHA256 4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187)

  # Debian packages GoogleMock apart, and half of a system copy would collide with a whole one.
  find_path(gmock_dir gmock/gmock.h HINTS ${GTest_ROOT} ${GTest_DIR}/../../.. PATH_SUFFIXES include
    NO_CACHE)
  if(NOT gmock_dir)
    set(CMAKE_DISABLE_FIND_PACKAGE_GTest ON)
  endif()
  set(INSTALL_GTEST OFF)
  require_library(GTest TARGET GTest::gmock
    OLDEST 1.12 PINNED 1.17.0 CONDA gtest
    URL https://github.com/google/googletest/archive/refs/tags/v1.17.0.tar.gz
    SHA256 65fab701d9829d38cb77c14acdc431d2108bfdbf8979e40eb8ae567edf10b27c)
endif()

if(RUSHLIGHT_BENCH)
  set(BENCHMARK_ENABLE_TESTING OFF)
  set(BENCHMARK_ENABLE_INSTALL OFF)
  require_library(benchmark TARGET benchmark::benchmark
    OLDEST 1.7 PINNED 1.9.1 CONDA benchmark
    URL https://github.com/google/benchmark/archive/refs/tags/v1.9.1.tar.gz
    SHA256 32131c08ee31eeff2c8968d7e874f3cb648034377dfc32a4c377fa8796d84981)
endif()
