cmake_minimum_required(VERSION 3.24)
project(rushlight VERSION 0.1.0 DESCRIPTION "A roguelike of light, noise and gold" LANGUAGES CXX)

include(CMakeDependentOption)
cmake_dependent_option(RUSHLIGHT_TESTS "Build the tests, which need a POSIX system"
  ${PROJECT_IS_TOP_LEVEL} "NOT WIN32" OFF)
option(RUSHLIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RUSHLIGHT_BENCH "Build the benchmarks" OFF)
option(RUSHLIGHT_FUZZ "Build the libFuzzer program; needs Clang" OFF)
option(RUSHLIGHT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/links.cmake)
include(cmake/libraries.cmake)

add_subdirectory(core)

if(EMSCRIPTEN)
  add_subdirectory(web)
else()
  add_subdirectory(native)
  include(cmake/packaging.cmake)
  if(RUSHLIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
  if(RUSHLIGHT_BENCH)
    add_subdirectory(bench)
  endif()
  if(RUSHLIGHT_FUZZ)
    add_subdirectory(tests/fuzz/libfuzzer)
  endif()
endif()

include(cmake/build_time.cmake)
