# All that depends on the operating system.
if(WIN32)
  file(GLOB platform_sources CONFIGURE_DEPENDS platform/windows_*.cpp)
else()
  file(GLOB platform_sources CONFIGURE_DEPENDS platform/posix_*.cpp)
endif()

# A library, so that tests and benchmarks can run it on a disk of their own.
file(GLOB host_sources CONFIGURE_DEPENDS cli/*.cpp commands/*.cpp storage/*.cpp terminal/*.cpp)
add_library(rushlight_host STATIC ${host_sources} ${platform_sources})
target_include_directories(rushlight_host PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
find_package(Threads REQUIRED)
target_link_libraries(rushlight_host
  PUBLIC rushlight_for_hosts PRIVATE CLI11::CLI11 Threads::Threads rushlight_warnings)
target_compile_definitions(rushlight_host PRIVATE RUSHLIGHT_VERSION="${PROJECT_VERSION}")

add_executable(rushlight main.cpp)
target_link_libraries(rushlight PRIVATE rushlight_host rushlight_warnings)
