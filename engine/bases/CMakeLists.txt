shashki_library(bases HOT QT Core USES coach codec game pdn platform printed rules storage wording)

target_include_directories(shashki_bases SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(shashki_bases PRIVATE ${ZSTD_LIBRARY})
