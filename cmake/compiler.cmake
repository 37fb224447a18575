set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(RUSHLIGHT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

if(MINGW)
  add_compile_options(-Wa,-mbig-obj) # A unity build has more sections than the usual format holds.
  add_link_options(-static) # One file to hand out, with no DLL beside it.
endif()

# The layers are separate libraries, so only the linker can inline across them.
if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT MINGW AND NOT EMSCRIPTEN
    AND (RUSHLIGHT_SWEEP OR NOT RUSHLIGHT_TESTS))
  include(CheckIPOSupported)
  check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()

if(EMSCRIPTEN)
  # Node 20 has both, and so has every browser with the adopted style sheets that the element needs.
  add_compile_options(-msimd128 -mnontrapping-fptoint)
endif()

if(RUSHLIGHT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Most of the time of a small file goes on reading these, unless they are precompiled.
set(library_headers <algorithm> <array> <deque> <functional> <map> <memory> <optional> <span>
  <string> <variant> <vector> <fmt/format.h> <tl/expected.hpp>)

# Linked by our own targets only, so that fetched libraries keep their own warnings.
add_library(rushlight_warnings INTERFACE)
target_compile_options(rushlight_warnings INTERFACE
  -Wall -Wextra -Wshadow
  -Wno-missing-field-initializers # A table row names only what is special about it.
)
if(RUSHLIGHT_WERROR)
  # What is deprecated depends on which version of a library the machine has.
  target_compile_options(rushlight_warnings INTERFACE -Werror -Wno-error=deprecated-declarations)
endif()
