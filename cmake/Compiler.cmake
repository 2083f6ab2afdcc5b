# Language level, warnings and sanitizers, for every target.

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

if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # On Windows g++ spills AVX registers as if the stack were aligned to 32 bytes, which it is not.
    add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()

if(SHASHKI_SANITIZE)
    add_compile_options(-fsanitize=${SHASHKI_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${SHASHKI_SANITIZE})
endif()

# The moc of Qt 6.4 cannot parse <concepts> where it is the first standard header, so it is told that
# it has read it.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
