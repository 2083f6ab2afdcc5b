# shashki_add_translations(<target>)
#
# Merges translations/<language>/*.ts, one a source folder, into :/translations/shashki_<language>.qm
# of the target. translations/update.cmake keeps those files in step with the sources.
function(shashki_add_translations target)
    find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
    foreach(language en ru)
        file(GLOB parts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/${language}/*.ts)
        set(merged ${CMAKE_CURRENT_BINARY_DIR}/shashki_${language}.qm)
        add_custom_command(OUTPUT ${merged} COMMAND Qt6::lrelease -silent ${parts} -qm ${merged}
                           DEPENDS ${parts} VERBATIM)
        list(APPEND catalogues ${merged})
    endforeach()
    qt_add_resources(${target} translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR}
                     FILES ${catalogues})
endfunction()
