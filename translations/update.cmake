# Keeps the translations in step with the sources, and fails while a string is untranslated.
#
#   cmake -P translations/update.cmake                    every folder of app/ and engine/
#   cmake -DFOLDERS="play;shell" -P translations/update.cmake
#
# A folder with strings has ru/<folder>.ts, and en/<folder>.ts too if some of them have plurals. Fill
# in what is marked "unfinished", with Qt Linguist or any editor. -DSCRATCH=<folder> works on copies
# in that folder and changes nothing here, which is how the test "translations" runs it.

cmake_minimum_required(VERSION 3.22)

find_program(LUPDATE NAMES lupdate-qt6 lupdate HINTS /usr/lib/qt6/bin REQUIRED)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
set(catalogues ${CMAKE_CURRENT_LIST_DIR})
if(SCRATCH)
    file(REMOVE_RECURSE ${SCRATCH}/en ${SCRATCH}/ru)
    file(COPY ${catalogues}/en ${catalogues}/ru DESTINATION ${SCRATCH})
    set(catalogues ${SCRATCH})
endif()

# Further arguments go to lupdate.
function(update_catalogue folder language)
    get_filename_component(name ${folder} NAME)
    set(catalogue ${catalogues}/${language}/${name}.ts)
    execute_process(COMMAND ${LUPDATE} -silent -locations none -no-obsolete -disable-heuristic similartext
                            -source-language en -target-language ${language} ${ARGN} -I ${folder}/.. ${folder} -ts ${catalogue}
                    COMMAND_ERROR_IS_FATAL ANY)
    file(READ ${catalogue} text)
    if(NOT text MATCHES "<message")
        file(REMOVE ${catalogue})
    elseif(text MATCHES "type=\"unfinished\"|<translation></translation>|<numerusform></numerusform>")
        message(SEND_ERROR "translations/${language}/${name}.ts has untranslated strings")
    endif()
endfunction()

file(GLOB lists ${root}/app/*/*/CMakeLists.txt ${root}/app/shell/CMakeLists.txt ${root}/engine/*/CMakeLists.txt)
foreach(list ${lists})
    get_filename_component(folder ${list} DIRECTORY)
    get_filename_component(name ${folder} NAME)
    if(NOT FOLDERS OR name IN_LIST FOLDERS)
        update_catalogue(${folder} ru)
        update_catalogue(${folder} en -pluralonly)
    endif()
endforeach()
