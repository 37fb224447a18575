# All that depends on the operating system.
if(WIN32)
  set(system windows)
else()
  set(system posix)
endif()
add_library(rushlight_platform STATIC
  platform_${system}.cpp platform_${system}_files.cpp platform_${system}_process.cpp)
target_include_directories(rushlight_platform PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(rushlight_platform PUBLIC rushlight_base PRIVATE rushlight_warnings)

# A library, so that tests and benchmarks can run it on a disk of their own.
add_library(rushlight_host STATIC
  data_commands.cpp environment.cpp errands.cpp file_storage.cpp files.cpp play.cpp sim_report.cpp
  simulation.cpp streams.cpp)
find_package(Threads REQUIRED)
target_link_libraries(rushlight_host
  PUBLIC rushlight_app rushlight_platform PRIVATE Threads::Threads rushlight_warnings)

add_executable(rushlight command_line.cpp headless.cpp main.cpp recordings.cpp sim_command.cpp)
target_link_libraries(rushlight
  PRIVATE rushlight_host CLI11::CLI11 rushlight_warnings)
set_source_files_properties(command_line.cpp
  PROPERTIES COMPILE_DEFINITIONS RUSHLIGHT_VERSION="${PROJECT_VERSION}")
