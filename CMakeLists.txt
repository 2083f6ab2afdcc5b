cmake_minimum_required(VERSION 3.22)
project(Shashki VERSION 0.1.0 DESCRIPTION "Russian draughts: play, analyse, study" LANGUAGES CXX)

option(SHASHKI_WERROR "Treat compiler warnings as errors" OFF)
option(SHASHKI_TESTS "Build the tests" ON)
set(SHASHKI_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(Compiler)
include(Folder)

find_package(Threads REQUIRED)
find_package(Qt6 6.2 REQUIRED COMPONENTS Core)

add_subdirectory(engine)
add_subdirectory(app)

if(SHASHKI_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
