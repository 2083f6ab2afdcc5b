# Checks the includes against the USES of each folder. A folder names every folder that it includes, even one that it
# could reach through another, and no others; none uses itself by any route. Included, this file adds the check to the
# build; run as a script, it is the check.

if(NOT CMAKE_SCRIPT_MODE_FILE)
    file(GLOB_RECURSE layered CONFIGURE_DEPENDS engine/* cli/* app/*)
    add_custom_command(OUTPUT layers.checked DEPENDS ${layered} COMMENT "Checking the layers"
                       COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_LIST_FILE}
                       COMMAND ${CMAKE_COMMAND} -E touch layers.checked
                       WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM)
    add_custom_target(layers ALL DEPENDS layers.checked)
    return()
endif()

cmake_minimum_required(VERSION 3.22)

# Adds to `reach` all that the folder uses, directly or through others.
function(add_reach name)
    foreach(used ${uses_${name}})
        if(NOT used IN_LIST reach)
            list(APPEND reach ${used})
            add_reach(${used})
        endif()
    endforeach()
    set(reach ${reach} PARENT_SCOPE)
endfunction()

if(NOT ROOT)
    cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH ROOT)
endif()
file(GLOB_RECURSE lists ${ROOT}/engine/CMakeLists.txt ${ROOT}/cli/CMakeLists.txt ${ROOT}/app/CMakeLists.txt)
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
list(JOIN names "|" any_folder)

foreach(name ${names})
    set(unused ${uses_${name}})
    foreach(source ${sources_${name}})
        file(STRINGS ${source} includes REGEX "^ *# *include *(\".*\\.h\"|<(${any_folder})/)")
        foreach(include ${includes})
            string(REGEX REPLACE "^[^\"<]*.([a-z_]*)/[a-z0-9_]+\\.h.*" "\\1" included "${include}")
            list(REMOVE_ITEM unused "${included}")
            if(NOT included STREQUAL name AND NOT included IN_LIST uses_${name})
                message(SEND_ERROR "${source}: ${include} is not from a folder that ${name} USES")
            endif()
        endforeach()
    endforeach()
    if(unused)
        message(SEND_ERROR "${name} includes nothing of: ${unused}")
    endif()
    set(reach)
    add_reach(${name})
    if(name IN_LIST reach)
        message(SEND_ERROR "${name} uses itself through other folders")
    endif()
endforeach()
