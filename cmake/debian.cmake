# Run by CPack on the staged files. Debian wants man pages compressed, and all licences in one file.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
execute_process(COMMAND gzip -9n ${share}/man/man6/rushlight.6 COMMAND_ERROR_IS_FATAL ANY)

set(documents ${share}/doc/rushlight)
file(READ ${documents}/THIRD-PARTY-NOTICES.txt notices)
file(APPEND ${documents}/LICENSE "\n\n${notices}")
file(RENAME ${documents}/LICENSE ${documents}/copyright)
file(REMOVE ${documents}/THIRD-PARTY-NOTICES.txt)
