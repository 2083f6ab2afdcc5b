# shashki_embed(<target> <function> <file>)
#
# Compiles <file> into <target> as `std::string_view shashki::<function>()`, without Qt's resources.
function(shashki_embed target function file)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} hex HEX)
    string(REPEAT "[0-9a-f]" 64 row)
    string(REGEX REPLACE "(${row})" "\\1\"\n\"" hex "${hex}")
    string(REGEX REPLACE "([0-9a-f][0-9a-f])" "\\\\x\\1" escaped "${hex}")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    file(CONFIGURE OUTPUT ${source} @ONLY CONTENT [[
#include <string_view>
namespace shashki {
std::string_view @function@() {
    static constexpr char bytes[] = "@escaped@";
    return {bytes, sizeof bytes - 1};
}
}
]])
    target_sources(${target} PRIVATE ${source})
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                     COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
