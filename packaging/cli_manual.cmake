# Writes the manual page of shashki-cli from the --help of its commands, so the two cannot differ.
#
#   cmake -DPROGRAM=<shashki-cli> -DVERSION=<version> -DOUTPUT=<page> -P cli_manual.cmake

cmake_minimum_required(VERSION 3.22)

# The help of the command that the further arguments name.
function(read_help out)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help ENCODING UTF-8
                    COMMAND_ERROR_IS_FATAL ANY)
    set(${out} "${help}" PARENT_SCOPE)
endfunction()

# The indented lines under "<title>:", each after a line break.
function(help_section out help title)
    string(REGEX MATCH "\n${title}:(\n  [^\n]*)+" section "${help}")
    string(REGEX REPLACE "^\n${title}:" "" section "${section}")
    set(${out} "${section}" PARENT_SCOPE)
endfunction()

function(escape_for_roff variable)
    string(REPLACE "\\" "\\e" text "${${variable}}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REPLACE "'" "\\(aq" text "${text}")
    string(REPLACE "\n." "\n\\&." text "${text}")
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Turns the two columns of a section into tagged paragraphs. A long name has its text on the next line.
function(format_options variable)
    string(REGEX REPLACE "\n   +" "  " text "${${variable}}")
    string(REGEX REPLACE "\n  (([^ \n]+ )*[^ \n]+)  +" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&" text "${text}")
    string(STRIP "${text}" text)
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Appends the command that the arguments name to `commands`, or else each command under it.
function(describe_command)
    read_help(help ${ARGN})
    help_section(listed "${help}" Commands)
    string(REGEX MATCHALL "\n  [a-z-]+" names "${listed}")
    foreach(name IN LISTS names)
        string(STRIP ${name} name)
        describe_command(${ARGN} ${name})
    endforeach()
    if(NOT names)
        escape_for_roff(help)
        if(NOT help MATCHES "^([^\n]+)\nUsage: [^ ]+ ([^\n]+)\n(.*)\nExample:\n  ([^\n]+)\n*$")
            message(FATAL_ERROR "The help of \"${ARGN}\" has an unknown layout:\n${help}")
        endif()
        set(summary "${CMAKE_MATCH_1}")
        string(REPLACE " [OPTIONS]" "" usage "${CMAKE_MATCH_2}")
        set(example "${CMAKE_MATCH_4}")
        string(REGEX REPLACE "\n(Positionals|Options):(\n  [^\n]*)+\n" "" details "${CMAKE_MATCH_3}")
        string(STRIP "${details}" details)
        string(REGEX REPLACE "\n\n+" "\n.PP\n" details "${details}")
        help_section(positionals "${help}" Positionals)
        help_section(options "${help}" Options)
        # These two stand once, above the commands.
        string(REGEX REPLACE "\n  (\\\\-h,\\\\-\\\\-help|\\\\-\\\\-json) [^\n]*" "" options "${positionals}${options}")
        format_options(options)
        string(APPEND commands ".SS ${usage}\n${summary}.\n${details}\n${options}\n"
                               ".PP\nExample:\n\\fB${example}\\fR\n")
    endif()
    set(commands "${commands}" PARENT_SCOPE)
endfunction()

read_help(help)
escape_for_roff(help)
help_section(options "${help}" Options)
format_options(options)
describe_command()
string(REGEX REPLACE "\n\n+" "\n" commands "${commands}")
string(STRIP "${commands}" commands)
configure_file(${CMAKE_CURRENT_LIST_DIR}/shashki-cli.6.in ${OUTPUT} @ONLY)
file(TOUCH ${OUTPUT})
