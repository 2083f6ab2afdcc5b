find_package(CLI11 REQUIRED)

shashki_sources(sources)
add_executable(shashki-cli ${sources})
shashki_link(shashki-cli QT Core USES
    bases book coach eval exercises game hub learning match pdn platform preparation printed proof puzzles
    rules search storage tables wording)
target_include_directories(shashki-cli PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(shashki-cli PRIVATE CLI11::CLI11)
target_compile_definitions(shashki-cli PRIVATE SHASHKI_VERSION="${PROJECT_VERSION}")
shashki_describe_program(shashki-cli "Shashki's command line")

# CLI11 takes longer to compile than the rest of the folder, and runs for a moment only.
set_source_files_properties(main.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON
    SKIP_PRECOMPILE_HEADERS ON
    COMPILE_OPTIONS -O0)
