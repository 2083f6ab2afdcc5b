shashki_library(common QT Widgets USES book search storage tables wording)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB art CONFIGURE_DEPENDS ${resources}/style.qss ${resources}/sounds/*.wav)
qt_add_resources(shashki_common art PREFIX / BASE ${resources} FILES ${art})
file(GLOB icons CONFIGURE_DEPENDS ${resources}/icons/rendered/*.png)
qt_add_resources(shashki_common icons PREFIX /icons BASE ${resources}/icons/rendered FILES ${icons})

include(Translations)
shashki_add_translations(shashki_common)

if(WIN32)
    target_link_libraries(shashki_common PRIVATE winmm)
    return()
endif()

find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
if(TARGET Qt6::Multimedia)
    target_link_libraries(shashki_common PRIVATE Qt6::Multimedia)
    target_compile_definitions(shashki_common PRIVATE SHASHKI_HAS_MULTIMEDIA)
else()
    message(STATUS "Qt Multimedia was not found: the game will be silent")
endif()
