shashki_library(platform)
target_link_libraries(shashki_platform PUBLIC Threads::Threads)
