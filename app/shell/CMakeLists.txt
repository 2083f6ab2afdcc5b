shashki_library(shell QT Widgets USES
    analysis books club endgames place play reading review share state storage training widgets wording)

file(GLOB_RECURSE pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png)
list(APPEND pages ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.ru.md
     ${PROJECT_SOURCE_DIR}/CHANGELOG.md)
qt_add_resources(shashki_shell manual PREFIX /manual BASE ${PROJECT_SOURCE_DIR} FILES ${pages})
