# Installs BUILD under SCRATCH, moves the result, and plays each example from an unrelated folder.
cmake_minimum_required(VERSION 3.24)

set(moved "${SCRATCH}/moved here")
file(REMOVE_RECURSE ${SCRATCH})
file(MAKE_DIRECTORY ${SCRATCH}/elsewhere)
unset(ENV{DESTDIR})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --prefix ${SCRATCH}/prefix
  COMMAND_ERROR_IS_FATAL ANY)
file(RENAME ${SCRATCH}/prefix ${moved})

foreach(file man/man6/rushlight.6 doc/rushlight/LICENSE doc/rushlight/THIRD-PARTY-NOTICES.txt)
  if(NOT EXISTS ${moved}/share/${file})
    message(SEND_ERROR "share/${file} was not installed")
  endif()
endforeach()

file(GLOB levels ${moved}/share/rushlight/examples/*.txt)
file(GLOB adventures ${moved}/share/rushlight/examples/adventures/*.txt)
if(NOT levels OR NOT adventures)
  message(FATAL_ERROR "The example levels and adventures were not both installed")
endif()
file(WRITE ${SCRATCH}/commands "{\"do\":\"quit\"}\n")
foreach(level IN LISTS levels adventures)
  execute_process(COMMAND ${moved}/bin/rushlight headless --level ${level}
    WORKING_DIRECTORY ${SCRATCH}/elsewhere INPUT_FILE ${SCRATCH}/commands OUTPUT_VARIABLE views
    COMMAND_ERROR_IS_FATAL ANY)
  if(NOT views MATCHES "\"status\":\"playing\".*\"status\":\"quit\"")
    message(SEND_ERROR "${level} did not play:\n${views}")
  endif()
endforeach()
file(REMOVE_RECURSE ${SCRATCH})
