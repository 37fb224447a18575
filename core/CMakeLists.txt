# One library per folder. Each gets an include directory that holds a link to its own folder and
# nothing else, so including a header from a layer that is not listed here fails to compile.
function(add_layer name)
  show_only(${CMAKE_CURRENT_SOURCE_DIR} ${name} ${CMAKE_CURRENT_BINARY_DIR}/include/${name})

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  if(NOT sources)
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/${name}_empty.cpp "")
    set(sources ${CMAKE_CURRENT_BINARY_DIR}/${name}_empty.cpp)
  endif()
  add_library(rushlight_${name} STATIC ${sources})
  target_include_directories(rushlight_${name} PUBLIC ${include_dir})
  target_compile_options(rushlight_${name} PRIVATE -fno-exceptions)

  list(TRANSFORM ARGN PREPEND rushlight_ OUTPUT_VARIABLE below)
  target_link_libraries(rushlight_${name} PUBLIC ${below} PRIVATE rushlight_warnings)
endfunction()

#         layer     may include
add_layer(base)
add_layer(protocol  base)
add_layer(engine    protocol)
add_layer(content   engine)
add_layer(modes     content)
add_layer(records   modes)
add_layer(ui        protocol)
add_layer(term      protocol)
add_layer(bots      protocol)
add_layer(app       records ui term bots)

target_link_libraries(rushlight_base PUBLIC ${fmt_target} tl::expected RapidJSON
  PRIVATE utf8cpp::utf8cpp unicode_tables)

# What a host may include: app, and protocol and base for their plain types. The rest is only linked.
show_only(${CMAKE_CURRENT_SOURCE_DIR} app ${CMAKE_CURRENT_BINARY_DIR}/include/app)
add_library(rushlight_for_hosts INTERFACE)
target_include_directories(rushlight_for_hosts INTERFACE ${include_dir})
target_link_libraries(rushlight_for_hosts INTERFACE $<LINK_ONLY:rushlight_app> rushlight_protocol)
target_link_libraries(rushlight_content PRIVATE utf8cpp::utf8cpp)
target_link_libraries(rushlight_app PRIVATE adventure_files)
