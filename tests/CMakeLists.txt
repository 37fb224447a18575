include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(rushlight_test_support OBJECT ${support_sources})
target_include_directories(rushlight_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(rushlight_test_support PUBLIC
  RUSHLIGHT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" RUSHLIGHT_FULL_SWEEP=$<BOOL:${RUSHLIGHT_SWEEP}>)
target_link_libraries(rushlight_test_support PUBLIC rushlight_app GTest::gmock rushlight_warnings
  nlohmann_json::nlohmann_json)

if(RUSHLIGHT_SWEEP)
  add_executable(sweep_tests
    bots/careful_win_test.cpp
    modes/heist_floors_test.cpp modes/heist_promises_test.cpp
    content/levels_test.cpp modes/arena_test.cpp modes/hoard_test.cpp modes/maze_test.cpp
    modes/random_play_test.cpp modes/short_games.cpp modes/tutorial_test.cpp ui/auto_move_test.cpp
    records/round_trip_test.cpp records/merge_test.cpp)
  target_link_libraries(sweep_tests PRIVATE rushlight_test_support GTest::gtest_main)
  gtest_discover_tests(sweep_tests DISCOVERY_TIMEOUT 60)
  return()
endif()

add_subdirectory(includes)

# A linker keeps the first copy of an inline function, and that should be the game's: the tests' own
# is neither optimised nor sanitized.
if(RUSHLIGHT_SANITIZE)
  foreach(layer base protocol engine content modes records ui term bots app)
    list(APPEND core_objects $<TARGET_OBJECTS:rushlight_${layer}>)
  endforeach()
endif()

# One program per folder, so that `ctest -L engine` runs the tests of core/engine.
function(add_suite folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${core_objects} ${sources})
  target_link_libraries(${folder}_tests PRIVATE rushlight_test_support GTest::gtest_main)
  gtest_discover_tests(${folder}_tests DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${folder})
endfunction()

foreach(folder base protocol engine content story modes records ui term bots app terminal fuzz)
  add_suite(${folder})
endforeach()

# These run the real program.
add_dependencies(terminal_tests rushlight)
target_link_libraries(terminal_tests PRIVATE rushlight_host)
target_compile_definitions(terminal_tests PRIVATE RUSHLIGHT_PROGRAM="$<TARGET_FILE:rushlight>")

add_test(NAME Install.ManPageCoversTheHelp COMMAND ${CMAKE_COMMAND}
  -DPROGRAM=$<TARGET_FILE:rushlight> -DMANUAL=${PROJECT_BINARY_DIR}/rushlight.6
  -P ${CMAKE_CURRENT_SOURCE_DIR}/install/manual.cmake)
add_test(NAME Install.RunsFromAnotherFolder COMMAND ${CMAKE_COMMAND}
  -DBUILD=${PROJECT_BINARY_DIR} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/installed
  -P ${CMAKE_CURRENT_SOURCE_DIR}/install/elsewhere.cmake)
set_tests_properties(Install.ManPageCoversTheHelp Install.RunsFromAnotherFolder
  PROPERTIES LABELS terminal)
