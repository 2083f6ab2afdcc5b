# On Windows `cmake --install` fills one folder that runs anywhere: both programs and all that they load.

find_package(Qt6 REQUIRED COMPONENTS Gui Widgets PrintSupport)

install(TARGETS shashki shashki-cli DESTINATION .)
foreach(module Core Gui Widgets PrintSupport Svg)
    if(TARGET Qt6::${module})
        install(FILES $<TARGET_FILE:Qt6::${module}> DESTINATION .)
    endif()
endforeach()
install(FILES $<TARGET_FILE:Qt6::QWindowsIntegrationPlugin> DESTINATION platforms)
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_ru.qm DESTINATION translations)
install(FILES ${packaging}/windows/qt.conf DESTINATION .)

# MinGW keeps its libraries beside the compiler on Windows, and among those for linking on Debian.
cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
foreach(library libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY ${compiler_folder})
    file(REAL_PATH ${path} path)
    install(FILES ${path} DESTINATION .)
endforeach()

install(FILES README.md README.ru.md DESTINATION .)
install(DIRECTORY docs DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME Shashki.txt)
