# Language level, warnings and sanitizers, for every target.

# The oldest that have been seen to work.
if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14) OR MSVC)
    message(FATAL_ERROR "Shashki needs g++ 12 or Clang 14, or a later one; on Windows, that of MinGW. "
                        "This is ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast -Woverloaded-virtual
                    -Wnon-virtual-dtor
                    # Records are filled by designated initializers that name only what matters.
                    -Wno-missing-field-initializers)
if(SHASHKI_WERROR)
    add_compile_options(-Werror)
endif()

if(SHASHKI_SANITIZE)
    add_compile_options(-fsanitize=${SHASHKI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SHASHKI_SANITIZE})
endif()

# The moc of Qt 6.4 cannot parse <concepts> where it is the first standard header, so it is told that
# it has read it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
