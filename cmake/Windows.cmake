# What every target needs on Windows.

if(WIN32)
    enable_language(RC)
    add_compile_definitions(NOMINMAX)
    # As much stack for each thread as Linux gives; the usual 2 MB are close for a search of 200 plies.
    add_link_options(LINKER:--stack,8388608)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
        # g++ spills AVX registers as if the stack were aligned to 32 bytes, which here it is not.
        add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-muse-unaligned-vector-move>)
    endif()
endif()

# shashki_describe_program(<target> <description>)
#
# On Windows, gives a program the icon, the version data and the manifest.
function(shashki_describe_program target description)
    if(WIN32)
        set(script ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
        configure_file(${PROJECT_SOURCE_DIR}/packaging/windows/program.rc.in ${script} @ONLY)
        target_sources(${target} PRIVATE ${script})
        set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS
            "${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest;${PROJECT_SOURCE_DIR}/resources/icons/rendered/shashki.ico")
    endif()
endfunction()
