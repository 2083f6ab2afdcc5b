add_executable(shashki WIN32 main.cpp)
target_link_libraries(shashki PRIVATE shashki_shell)
target_compile_definitions(shashki PRIVATE SHASHKI_VERSION="${PROJECT_VERSION}")
