shashki_library(storage QT Core USES platform)

find_package(SQLite3 REQUIRED)
target_link_libraries(shashki_storage PUBLIC SQLite::SQLite3)
