# Run by cpack on the staged files. Debian wants manual pages compressed, with no date inside.

file(GLOB_RECURSE pages ${CPACK_TEMPORARY_DIRECTORY}/*.6)
execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
