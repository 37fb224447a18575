# The core does no I/O, so it needs none of Emscripten's JavaScript: the output is the wasm file
# alone, with nothing that could need eval, and src/core/ loads it.
add_executable(rushlight_wasm binding.cpp page_storage.cpp)
set_target_properties(rushlight_wasm PROPERTIES OUTPUT_NAME rushlight SUFFIX .wasm)
target_link_libraries(rushlight_wasm PRIVATE rushlight_app rushlight_warnings)
target_compile_options(rushlight_wasm PRIVATE -fno-exceptions)
target_link_options(rushlight_wasm PRIVATE
  -fno-exceptions
  --no-entry
  -sSTANDALONE_WASM
  -sFILESYSTEM=0
  -sMALLOC=emmalloc
  -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=4MB
  -sSTACK_SIZE=1MB
  -Wl,--stack-first) # An overflow then traps, instead of overwriting the tables.
