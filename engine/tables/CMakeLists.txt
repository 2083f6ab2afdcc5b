shashki_library(tables HOT USES platform rules)

find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
target_include_directories(shashki_tables SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_link_libraries(shashki_tables PRIVATE ${ZSTD_LIBRARY})
