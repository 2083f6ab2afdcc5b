# Toolchain for building for 64-bit Windows on Debian. CMAKE_FIND_ROOT_PATH names the folder that
# scripts/windows/libraries.sh has filled.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
# Only the POSIX flavour of MinGW has std::thread.
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)

# With no root at all, CMake would find the headers of this system.
list(APPEND CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# `.ci/run windows` only compiles the folders that need no Qt, so this system's headers of zstd will do.
if(SHASHKI_WITHOUT_QT)
    file(GLOB zstd_headers /usr/include/zstd*.h)
    file(COPY ${zstd_headers} DESTINATION ${CMAKE_BINARY_DIR}/zstd)
    set(ZSTD_INCLUDE_DIR ${CMAKE_BINARY_DIR}/zstd CACHE PATH "")
    set(ZSTD_LIBRARY zstd CACHE STRING "")
    # The objects are never run, and optimising them would take most of the time. The last -O counts.
    set(CMAKE_CXX_COMPILE_OBJECT "<CMAKE_CXX_COMPILER> <DEFINES> <INCLUDES> <FLAGS> -O0 -o <OBJECT> -c <SOURCE>")
endif()
