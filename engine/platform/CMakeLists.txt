shashki_library(platform)
target_link_libraries(shashki_platform PUBLIC Threads::Threads)

if(NOT WIN32)
    find_package(Iconv REQUIRED)
    target_link_libraries(shashki_platform PRIVATE Iconv::Iconv)
endif()
