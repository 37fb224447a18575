# The core does no I/O, so it needs none of Emscripten's JavaScript: the output is wasm alone, with
# nothing that could need eval, and src/core/ loads it.
add_library(rushlight_binding OBJECT binding.cpp page_storage.cpp)
target_link_libraries(rushlight_binding PUBLIC rushlight_app PRIVATE rushlight_warnings)
target_compile_options(rushlight_binding PRIVATE -fno-exceptions)

add_executable(rushlight_linked)
set_target_properties(rushlight_linked PROPERTIES OUTPUT_NAME linked SUFFIX .wasm)
target_link_libraries(rushlight_linked PRIVATE rushlight_binding)
target_link_options(rushlight_linked PRIVATE
  -fno-exceptions
  -mbulk-memory
  --no-entry
  -sSTANDALONE_WASM
  -sFILESYSTEM=0
  -sMALLOC=emmalloc
  -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=4MB
  -sSTACK_SIZE=512KB # Every address of a table then fits three bytes.
  -Wl,--stack-first # An overflow then traps, instead of overwriting the tables.
  -Wl,-mllvm,-inline-call-penalty=0
  # wasm/finish.js optimises it after the split, which goes by the functions' names.
  -O1 --profiling-funcs -Wl,--no-demangle)

# Inlining only what is no longer than a call saves 7 kB of the download. The layers that every turn
# runs through keep the usual rule, so that their small accessors cost nothing.
foreach(layer content modes records ui bots app binding)
  target_compile_options(rushlight_${layer} PRIVATE "SHELL:-mllvm -inline-call-penalty=0")
endforeach()

# Most of a turn is spent in these, so they alone are compiled for speed.
set(hot_sources base/json.cpp protocol/picture.cpp engine/senses.cpp)
list(TRANSFORM hot_sources PREPEND ${PROJECT_SOURCE_DIR}/core/)
set_source_files_properties(${hot_sources} DIRECTORY ${PROJECT_SOURCE_DIR}/core
  PROPERTIES COMPILE_OPTIONS -Os SKIP_PRECOMPILE_HEADERS ON)

get_directory_property(layers DIRECTORY ${PROJECT_SOURCE_DIR}/core BUILDSYSTEM_TARGETS)

# Reading these once halves the time of the build.
target_precompile_headers(rushlight_base PRIVATE
  <algorithm> <deque> <functional> <map> <memory> <string> <variant> <vector> <fmt/format.h>)
foreach(layer IN LISTS layers)
  if(NOT layer STREQUAL rushlight_base)
    target_precompile_headers(${layer} REUSE_FROM rushlight_base)
  endif()
endforeach()

execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
  OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
list(REMOVE_ITEM layers rushlight_bots)
list(TRANSFORM layers REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE other_layers)
file(GLOB finishing_scripts wasm/*.js)

add_custom_command(OUTPUT rushlight.wasm rushlight-extras.wasm
  COMMAND ${CMAKE_CROSSCOMPILING_EMULATOR} ${CMAKE_CURRENT_SOURCE_DIR}/wasm/finish.js
    ${binaryen} ${CMAKE_NM} $<TARGET_FILE:rushlight_linked> $<TARGET_FILE:rushlight_bots>
    ${other_layers} $<TARGET_OBJECTS:rushlight_binding>
  DEPENDS rushlight_linked ${finishing_scripts}
  COMMAND_EXPAND_LISTS VERBATIM)
add_custom_target(rushlight_wasm ALL DEPENDS rushlight.wasm rushlight-extras.wasm)
