# libFuzzer targets for the parsers. The preset "fuzz" links them; docs/pdn.md says how to run them.
# Other builds only compile them, so that they keep up with the code.
option(SHASHKI_FUZZ "Link the fuzzers (needs Clang)" OFF)

add_custom_target(fuzzers)

function(shashki_fuzzer name library)
    if(SHASHKI_FUZZ)
        add_executable(fuzz_${name} ${name}_fuzzer.cpp)
        target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(fuzz_${name} OBJECT ${name}_fuzzer.cpp)
    endif()
    target_link_libraries(fuzz_${name} PRIVATE shashki_${library})
    add_dependencies(fuzzers fuzz_${name})
endfunction()

shashki_fuzzer(fen rules)
shashki_fuzzer(hub hub)
shashki_fuzzer(move rules)
shashki_fuzzer(pdn bases)
