# The core does no I/O, so it needs none of Emscripten's JavaScript: the output is wasm alone, with
# nothing that could need eval, and src/core/ loads it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rushlight_wasm ${sources})
set_target_properties(rushlight_wasm PROPERTIES OUTPUT_NAME rushlight SUFFIX .wasm)
target_link_libraries(rushlight_wasm PRIVATE rushlight_for_hosts rushlight_warnings)
target_compile_options(rushlight_wasm PRIVATE -fno-exceptions -O2)

# Every turn runs through these. The rest keeps the preset's -Oz.
set(hot_targets rushlight_base rushlight_protocol rushlight_engine rushlight_term)
set(hot_targets ${hot_targets} PARENT_SCOPE)
foreach(target IN LISTS hot_targets)
  target_compile_options(${target} PRIVATE -O2)
endforeach()

target_link_options(rushlight_wasm PRIVATE
  -O2 # Runs wasm-opt.
  # Our own code is still optimised as a whole. This spares Emscripten two minutes of building its
  # system libraries again for that.
  -fno-lto
  -fno-exceptions
  -mbulk-memory # Only here: memcpy then keeps memory.copy, which is slow to start, for long copies.
  --no-entry
  -sSTANDALONE_WASM
  -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=4MB
  -sSTACK_SIZE=512KB
  -Wl,--stack-first # An overflow then traps, instead of overwriting the tables.
  # With no JavaScript, this only picks the C library that conda's Emscripten has ready built.
  -sASSERTIONS=1 -sSTACK_OVERFLOW_CHECK=0)
