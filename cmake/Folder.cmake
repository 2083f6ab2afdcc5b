# One folder is one target. A header is included as "folder/name.h", and Layers.cmake fails the build
# if that folder is not among those that the includer USES.

include(QtHeaders)

# The sources of the current folder.
function(shashki_sources out)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    set(${out} ${sources} PARENT_SCOPE)
endfunction()

# shashki_library(<name> [HOT] [QT <modules>...] [USES <folders>...])
#
# Makes the current folder the library shashki_<name>. HOT marks code that is too slow to test
# unoptimised; it is optimised in every preset. A header's function that such code calls in its inner
# loops must be always_inline, or the linker may give it a test's unoptimised copy.
function(shashki_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "QT;USES")
    shashki_sources(sources)
    set(target shashki_${name})
    add_library(${target} STATIC ${sources})
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH group)
    target_include_directories(${target} PUBLIC ${group})
    if(NOT arg_HOT)
        shashki_link(${target} QT ${arg_QT} USES ${arg_USES})
    else()
        shashki_link(${target} HOT QT ${arg_QT} USES ${arg_USES})
        # On cache lines, its speed depends less on what is linked before it.
        target_compile_options(${target} PRIVATE $<IF:$<CONFIG:Release>,-O3,-O2> -falign-functions=64)
    endif()
endfunction()

# shashki_link(<target> [HOT] [QT <modules>...] [USES <folders>...])
function(shashki_link target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "HOT" "" "QT;USES")
    list(TRANSFORM arg_USES PREPEND shashki_)
    target_link_libraries(${target} PUBLIC ${arg_USES})
    if(NOT arg_QT)
        return()
    endif()
    find_package(Qt6 REQUIRED COMPONENTS ${arg_QT})
    list(TRANSFORM arg_QT PREPEND Qt6:: OUTPUT_VARIABLE modules)
    target_link_libraries(${target} PUBLIC ${modules})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(CMAKE_UNITY_BUILD)
        # CMake would compile what moc writes on its own, and read all the headers a second time for that.
        set(mocs ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp)
        set(joined ${CMAKE_CURRENT_BINARY_DIR}/${target}_mocs.cpp)
        file(CONFIGURE OUTPUT ${joined} CONTENT "#include \"${mocs}\"\n")
        target_sources(${target} PRIVATE ${joined})
        set_source_files_properties(${mocs} PROPERTIES HEADER_FILE_ONLY ON)
    endif()
    if(NOT arg_HOT)
        shashki_share_qt_headers(${target} "${arg_QT}")
    endif()
endfunction()

# shashki_tests(<name> [LABELS <labels>...] [QT <modules>...] [USES <folders>...])
#
# Makes the current folder the test program test_<name>. See tests/support/test_registry.h.
function(shashki_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LABELS;QT;USES")
    shashki_sources(sources)
    set(target test_${name})
    add_executable(${target} ${sources})
    if("Widgets" IN_LIST arg_QT)
        set(main widget_test_main)
    else()
        set(main core_test_main)
    endif()
    shashki_link(${target} QT Test ${arg_QT} USES ${main} ${arg_USES})
    shashki_describe_program(${target} "Tests of ${name}")
    # Test code gains nothing from the optimiser, and compiles several times faster without it.
    target_compile_options(${target} PRIVATE -O0)
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
    add_test(NAME ${name} COMMAND ${target})
    # A QSKIP in initTestCase() silently skips every later class of the program too; skip in init().
    set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 900
                                            FAIL_REGULAR_EXPRESSION "Totals: 0 passed"
                                            ENVIRONMENT SHASHKI_TEST_TABLES=${SHASHKI_TEST_TABLES}
                                            FIXTURES_REQUIRED fresh_tables)
endfunction()

# Adds every folder below the current one that has a CMakeLists.txt.
function(shashki_add_folders)
    file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
    foreach(list ${lists})
        get_filename_component(folder ${list} DIRECTORY)
        add_subdirectory(${folder})
    endforeach()
endfunction()
