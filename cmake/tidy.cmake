# Included by the tidy preset alone. Lists the wasm binding in the native compilation database, so
# that clang-tidy can read it without Emscripten, from which it takes only one macro.
set(stand_in ${PROJECT_BINARY_DIR}/stand_in)
file(CONFIGURE OUTPUT ${stand_in}/emscripten/emscripten.h CONTENT "#define EMSCRIPTEN_KEEPALIVE")

file(GLOB binding_sources ${PROJECT_SOURCE_DIR}/web/*.cpp)
add_library(rushlight_binding OBJECT ${binding_sources})
set_target_properties(rushlight_binding PROPERTIES CXX_STANDARD 20 EXPORT_COMPILE_COMMANDS ON)
target_include_directories(rushlight_binding SYSTEM PRIVATE ${stand_in})
target_link_libraries(rushlight_binding PRIVATE rushlight_for_hosts)
