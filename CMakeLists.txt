cmake_minimum_required(VERSION 3.22)
project(Shashki VERSION 0.1.0 DESCRIPTION "Russian draughts: play, analyse, study" LANGUAGES CXX)

option(SHASHKI_WERROR "Treat compiler warnings as errors" OFF)
option(SHASHKI_TESTS "Build the tests" ON)
option(SHASHKI_WITHOUT_QT "Build only the libraries that need no Qt" OFF)
set(SHASHKI_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Compiler)
include(Folder)
include(Windows)

find_package(Threads REQUIRED)

if(SHASHKI_WITHOUT_QT)
    file(GLOB lists CONFIGURE_DEPENDS engine/*/CMakeLists.txt)
    foreach(list ${lists})
        file(STRINGS ${list} names_qt REGEX "(^| )QT ")
        if(NOT names_qt)
            get_filename_component(folder ${list} DIRECTORY)
            add_subdirectory(${folder})
        endif()
    endforeach()
    add_subdirectory(tests/kernels EXCLUDE_FROM_ALL)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_subdirectory(engine)
add_subdirectory(cli)
add_subdirectory(app)
include(Layers)

if(NOT SHASHKI_SANITIZE)
    include(Install)
endif()

if(SHASHKI_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
