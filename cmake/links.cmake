# Sets `include_dir` to a directory from which PARENT/FOLDER can be included and its neighbours
# cannot: LINKS, holding one link. Windows may forbid links, and then PARENT itself has to do.
function(show_only parent folder links)
  file(MAKE_DIRECTORY ${links})
  file(CREATE_LINK ${parent}/${folder} ${links}/${folder} RESULT failure SYMBOLIC)
  if(failure STREQUAL "0")
    set(include_dir ${links} PARENT_SCOPE)
  else()
    message(STATUS "Cannot link to ${folder}, so its neighbours can be included too")
    set(include_dir ${parent} PARENT_SCOPE)
  endif()
endfunction()
