# Fails the build where a folder includes a header of one that it does not use, directly or through
# others. Included, this file adds the check to the build; run as a script, it is the check.

if(NOT CMAKE_SCRIPT_MODE_FILE)
    file(GLOB_RECURSE layered engine/* app/*)
    add_custom_command(OUTPUT layers.checked DEPENDS ${layered} COMMENT "Checking the layers"
                       COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_FILE}
                       COMMAND ${CMAKE_COMMAND} -E touch layers.checked
                       WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM)
    add_custom_target(layers ALL DEPENDS layers.checked)
    return()
endif()

cmake_minimum_required(VERSION 3.22)

function(add_reach name)
    list(APPEND reach ${name})
    foreach(used ${uses_${name}})
        if(NOT used IN_LIST reach)
            add_reach(${used})
        endif()
    endforeach()
    set(reach ${reach} PARENT_SCOPE)
endfunction()

cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
file(GLOB_RECURSE lists ${root}/engine/CMakeLists.txt ${root}/app/CMakeLists.txt)
foreach(list ${lists})
    cmake_path(GET list PARENT_PATH folder)
    cmake_path(GET folder FILENAME name)
    file(READ ${list} text)
    if(text MATCHES "USES([^)]*)")
        string(REGEX MATCHALL "[a-z_]+" uses_${name} "${CMAKE_MATCH_1}")
    endif()
    file(GLOB sources_${name} ${folder}/*.cpp ${folder}/*.h)
    list(APPEND names ${name})
endforeach()

foreach(name ${names})
    set(reach)
    add_reach(${name})
    list(JOIN reach "|" allowed)
    foreach(source ${sources_${name}})
        file(STRINGS ${source} includes REGEX "^#include \".*\\.h\"")
        list(FILTER includes EXCLUDE REGEX "\"(${allowed})/")
        foreach(include ${includes})
            message(SEND_ERROR "${source}: ${include} is not from a folder that ${name} USES")
        endforeach()
    endforeach()
endforeach()
