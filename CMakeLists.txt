cmake_minimum_required(VERSION 3.24)
project(rushlight VERSION 0.1.0 DESCRIPTION "A roguelike of light, noise and gold" LANGUAGES CXX)

option(RUSHLIGHT_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(RUSHLIGHT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RUSHLIGHT_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
include(cmake/libraries.cmake)

add_subdirectory(core)

if(EMSCRIPTEN)
  add_subdirectory(web)
else()
  add_subdirectory(native)
  if(RUSHLIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
  endif()
  include(cmake/build_time.cmake)
endif()
