add_executable(shashki WIN32 main.cpp)
shashki_link(shashki USES migration platform shell storage widgets wording)
target_compile_definitions(shashki PRIVATE SHASHKI_VERSION="${PROJECT_VERSION}")
shashki_describe_program(shashki "Shashki")
