include(GNUInstallDirs)

# All that depends on the operating system.
add_library(rushlight_platform STATIC platform_posix.cpp platform_posix_files.cpp)
target_include_directories(rushlight_platform PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(rushlight_platform PUBLIC rushlight_base PRIVATE rushlight_warnings)

# A library, so that tests and benchmarks can run it on a disk of their own.
add_library(rushlight_host STATIC
  data_commands.cpp environment.cpp errands.cpp file_storage.cpp files.cpp play.cpp streams.cpp)
target_link_libraries(rushlight_host
  PUBLIC rushlight_app rushlight_platform PRIVATE rushlight_warnings)

add_executable(rushlight command_line.cpp headless.cpp main.cpp recordings.cpp)
target_link_libraries(rushlight
  PRIVATE rushlight_host CLI11::CLI11 rushlight_warnings)
set_source_files_properties(command_line.cpp
  PROPERTIES COMPILE_DEFINITIONS RUSHLIGHT_VERSION="${PROJECT_VERSION}")

install(TARGETS rushlight RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
