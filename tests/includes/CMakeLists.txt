# Reads each of the game's files by itself, and makes no code. The other builds of a full run join
# a folder's files, and so would miss an #include that only a neighbour has.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/core/*.cpp ${PROJECT_SOURCE_DIR}/native/*.cpp)
list(FILTER sources EXCLUDE REGEX "/platform/windows_[a-z]+\\.cpp$")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -fsyntax-only)

add_library(check_includes OBJECT EXCLUDE_FROM_ALL ${sources})
set_target_properties(check_includes PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
target_compile_definitions(check_includes PRIVATE RUSHLIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(check_includes PRIVATE
  rushlight_app rushlight_host rushlight_warnings unicode_tables utf8cpp::utf8cpp CLI11::CLI11
  adventure_files)
target_precompile_headers(check_includes PRIVATE ${library_headers})
