shashki_library(shell QT Widgets USES
    analysis books endgames place play share state storage training widgets wording)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(shashki_shell manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
