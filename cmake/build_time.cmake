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
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(source_dir ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source BASE_DIRECTORY ${source_dir})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

function(precompile_gtest)
  file(CONFIGURE OUTPUT gtest_header.cpp CONTENT "")
  add_library(rushlight_gtest_header OBJECT ${PROJECT_BINARY_DIR}/gtest_header.cpp)
  target_link_libraries(rushlight_gtest_header PRIVATE GTest::gmock rushlight_warnings)
  target_compile_options(rushlight_gtest_header PRIVATE -O0)
  target_precompile_headers(rushlight_gtest_header PRIVATE <gmock/gmock.h>)
  foreach(target IN LISTS ARGN)
    target_precompile_headers(${target} REUSE_FROM rushlight_gtest_header)
  endforeach()
endfunction()

targets_in(core core_targets)
if(RUSHLIGHT_TESTS)
  targets_in(tests test_targets)
endif()

# Optimising GoogleTest's macros takes far longer than it saves. The rules they call are optimised.
foreach(target IN LISTS test_targets)
  target_compile_options(${target} PRIVATE -O0)
endforeach()

if(CMAKE_UNITY_BUILD)
  targets_in(native native_targets)
  foreach(target IN LISTS core_targets native_targets test_targets)
    join_by_folder(${target})
  endforeach()
elseif(test_targets AND NOT CMAKE_CXX_COMPILER_LAUNCHER) # A precompiled header defeats ccache.
  precompile_gtest(${test_targets})
endif()
