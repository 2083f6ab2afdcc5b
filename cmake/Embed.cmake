# shashki_embed(<target> <function> <file>)
#
# Compiles <file> into <target> as `std::string_view shashki::<function>()`, without Qt's resources. The
# assembler reads it, because a compiler takes long over megabytes of literal.
function(shashki_embed target function file)
    # With the hash in the source, a changed file is compiled again even behind a compiler cache.
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(SHA1 ${file} hash)
    file(SIZE ${file} size)
    if(WIN32)
        set(section ".section .rdata,\\\"dr\\\"")
    elseif(APPLE)
        set(section .const)
    else()
        set(section ".section .rodata")
    endif()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
asm("@section@\n.globl @function@_@hash@\n@function@_@hash@: .incbin \"@file@\"\n.text");
extern const char @function@Start[@size@] asm("@function@_@hash@");
namespace shashki {
std::string_view @function@() {
    return {@function@Start, @size@};
}
}
]])
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
