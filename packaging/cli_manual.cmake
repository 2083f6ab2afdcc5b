# Writes the manual page of shashki-cli around the program's own account of its commands.
#
#   cmake -DPROGRAM=<shashki-cli> -DVERSION=<version> -DOUTPUT=<page> -P cli_manual.cmake

cmake_minimum_required(VERSION 3.22)

execute_process(COMMAND ${PROGRAM} --roff OUTPUT_VARIABLE reference ENCODING UTF-8
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
configure_file(${CMAKE_CURRENT_LIST_DIR}/shashki-cli.6.in ${OUTPUT} @ONLY)
file(TOUCH ${OUTPUT})
