shashki_add_folders()

add_test(NAME translations COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/translations
                                   -P ${PROJECT_SOURCE_DIR}/translations/update.cmake)
