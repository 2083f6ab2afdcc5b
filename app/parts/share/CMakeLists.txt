shashki_library(share QT Widgets PrintSupport USES
    background board game notation pdn place platform rules storage widgets wording)

find_package(Qt6 QUIET OPTIONAL_COMPONENTS Svg)
if(TARGET Qt6::Svg)
    target_link_libraries(shashki_share PUBLIC Qt6::Svg)
else()
    message(STATUS "Qt Svg was not found: pictures of the board will be PNG only")
endif()
