add_executable(rushlight_bench
  adventures.cpp crowd.cpp games.cpp growth.cpp heists.cpp main.cpp maps.cpp roamer.cpp saves.cpp
  turns.cpp)
target_link_libraries(rushlight_bench PRIVATE rushlight_host rushlight_app benchmark::benchmark rushlight_warnings)
target_compile_definitions(rushlight_bench
  PRIVATE RUSHLIGHT_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}")

# The yardstick for sight and floods, where the system has it.
find_library(libtcod tcod NO_CACHE)
find_path(libtcod_headers libtcod/fov.h NO_CACHE)
if(libtcod AND libtcod_headers)
  target_sources(rushlight_bench PRIVATE libtcod.cpp)
  target_include_directories(rushlight_bench SYSTEM PRIVATE ${libtcod_headers})
  target_link_libraries(rushlight_bench PRIVATE ${libtcod})
endif()

add_executable(rushlight_balance balance/chart.cpp balance/main.cpp)
target_link_libraries(rushlight_balance PRIVATE rushlight_host rushlight_app rushlight_warnings)

add_executable(rushlight_heist_balance heist_balance/career.cpp heist_balance/main.cpp)
target_link_libraries(rushlight_heist_balance PRIVATE rushlight_app rushlight_warnings)
