# Keeps the translations in step with the sources, and fails while a string is untranslated.
#
#   cmake -P translations/update.cmake
#
# The English file holds the plurals alone. Fill in what is marked "unfinished", with Qt Linguist or any editor.
# -DSCRATCH=<folder> works on copies in that folder, which is how the test "translations" runs it.

cmake_minimum_required(VERSION 3.22)

find_program(LUPDATE NAMES lupdate-qt6 lupdate HINTS /usr/lib/qt6/bin REQUIRED)
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)

# Further arguments go to lupdate.
function(update_catalogue language)
    set(catalogue ${CMAKE_CURRENT_LIST_DIR}/shashki_${language}.ts)
    if(SCRATCH)
        configure_file(${catalogue} ${SCRATCH}/shashki_${language}.ts COPYONLY)
        set(catalogue ${SCRATCH}/shashki_${language}.ts)
    endif()
    execute_process(COMMAND ${LUPDATE} -silent -locations none -no-obsolete -disable-heuristic similartext ${ARGN}
                            -I engine -I app -I app/parts -I app/places app engine -ts ${catalogue}
                    WORKING_DIRECTORY ${root} ERROR_VARIABLE warnings COMMAND_ERROR_IS_FATAL ANY)
    # Where lupdate cannot follow the code, it files strings under a class that never asks for them.
    if(warnings)
        message(SEND_ERROR "${warnings}")
    endif()
    file(READ ${catalogue} text)
    if(text MATCHES "type=\"unfinished\"|<translation></translation>|<numerusform></numerusform>")
        message(SEND_ERROR "translations/shashki_${language}.ts has untranslated strings")
    endif()
endfunction()

update_catalogue(ru)
update_catalogue(en -pluralonly)
