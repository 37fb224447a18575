# Keeps a build from scratch short. Included last, as it adjusts targets made elsewhere.

function(targets_in directory result)
  get_directory_property(targets DIRECTORY ${directory} BUILDSYSTEM_TARGETS)
  set(${result} "")
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(EXECUTABLE|STATIC_LIBRARY|OBJECT_LIBRARY)$")
      list(APPEND ${result} ${target})
    endif()
  endforeach()
  set(${result} ${${result}} PARENT_SCOPE)
endfunction()

# A unity build joins the files of one folder, as the clang-tidy check does. Fixed-size batches
# would make a clash of file-local names come and go as unrelated files were added.
function(join_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(source_dir ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${source_dir})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

# The targets must be compiled with the same flags.
function(precompile headers first)
  # A precompiled header defeats ccache, and clang-tidy may not be able to read it.
  if(CMAKE_CXX_COMPILER_LAUNCHER OR DEFINED ENV{EM_COMPILER_WRAPPER}
      OR CMAKE_DISABLE_PRECOMPILE_HEADERS)
    return()
  endif()
  target_precompile_headers(${first} PRIVATE ${headers})
  foreach(target IN LISTS ARGN)
    target_precompile_headers(${target} REUSE_FROM ${first})
  endforeach()
endfunction()

targets_in(core core_targets)
if(EMSCRIPTEN)
  foreach(target IN LISTS core_targets)
    join_by_folder(${target})
  endforeach()
  list(REMOVE_ITEM core_targets ${hot_targets})
  precompile("${library_headers}" ${hot_targets})
  precompile("${library_headers}" ${core_targets})
  return()
endif()

targets_in(native native_targets)
if(RUSHLIGHT_TESTS)
  targets_in(tests test_targets)
endif()

# Optimising or sanitizing GoogleTest's macros takes far longer than it is worth. The game that they
# call is both.
foreach(target IN LISTS test_targets)
  target_compile_options(${target} PRIVATE -O0 -fno-sanitize=all)
  set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
endforeach()

# The same goes for CLI11.
set_property(SOURCE native/cli/command_line.cpp DIRECTORY native
  APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Debug>:-O0$<SEMICOLON>-fno-sanitize=undefined>)

if(CMAKE_UNITY_BUILD)
  set(joined ${core_targets} ${native_targets} ${test_targets})
elseif(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS) # The tidy preset needs each file listed by itself.
  set(joined ${test_targets})
endif()
foreach(target IN LISTS joined)
  join_by_folder(${target})
endforeach()

precompile("${library_headers}" ${core_targets})
if(RUSHLIGHT_TESTS)
  precompile("${library_headers};<filesystem>;<gmock/gmock.h>" ${test_targets})
endif()
