# Toolchain for compiling the folders that need no Qt for 64-bit Windows, as `.ci/run windows` does.
# Nothing is linked, so this system's own headers of zstd will do.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
# Only the POSIX flavour of MinGW 12 has std::thread.
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)

file(GLOB zstd_headers /usr/include/zstd*.h)
file(COPY ${zstd_headers} DESTINATION ${CMAKE_BINARY_DIR}/zstd)
set(ZSTD_INCLUDE_DIR ${CMAKE_BINARY_DIR}/zstd CACHE PATH "")
set(ZSTD_LIBRARY zstd CACHE STRING "")

# The objects are never run, and optimising them would take most of the time. The last -O counts.
set(CMAKE_CXX_COMPILE_OBJECT "<CMAKE_CXX_COMPILER> <DEFINES> <INCLUDES> <FLAGS> -O0 -o <OBJECT> -c <SOURCE>")
