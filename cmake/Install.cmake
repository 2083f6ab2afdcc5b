# `cmake --install` and `cpack`: both programs, and what a desktop needs to know of them.

include(GNUInstallDirs)

set(packaging ${PROJECT_SOURCE_DIR}/packaging)
set(generated ${PROJECT_BINARY_DIR}/packaging)
set(documents ${CMAKE_INSTALL_DATADIR}/doc/shashki)

# All that is installed, without the tests.
add_custom_target(programs ALL)
add_dependencies(programs shashki shashki-cli)

if(WIN32)
    include(InstallWindows)
    return()
endif()

# A Qt outside the system's folders has to be found by the installed programs too.
set_target_properties(shashki shashki-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS shashki shashki-cli)
install(FILES README.md DESTINATION ${documents})
install(FILES README.ru.md DESTINATION ${documents} OPTIONAL)
install(DIRECTORY docs DESTINATION ${documents})
install(FILES LICENSE DESTINATION ${documents} RENAME copyright)

if(APPLE)
    return()
endif()

install(FILES ${packaging}/shashki.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${packaging}/local.shashki.shashki.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES ${packaging}/shashki.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/shashki.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

configure_file(${packaging}/shashki.6.in ${generated}/shashki.6 @ONLY)
add_custom_command(OUTPUT ${generated}/shashki-cli.6
                   COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:shashki-cli> -DVERSION=${PROJECT_VERSION}
                           -DOUTPUT=${generated}/shashki-cli.6 -P ${packaging}/cli_manual.cmake
                   DEPENDS shashki-cli ${packaging}/cli_manual.cmake ${packaging}/shashki-cli.6.in VERBATIM)
add_custom_target(cli_manual DEPENDS ${generated}/shashki-cli.6)
add_dependencies(programs cli_manual)
install(FILES ${generated}/shashki.6 ${generated}/shashki-cli.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME shashki)
set(CPACK_PACKAGE_CONTACT "The Shashki developers")
set(CPACK_PACKAGE_DESCRIPTION_FILE ${packaging}/description.txt)
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
# With Ninja, cpack builds nothing by itself, and ./run builds only the program that it starts.
set(CPACK_INSTALL_COMMANDS "\"${CMAKE_COMMAND}\" --build \"${PROJECT_BINARY_DIR}\" --target programs")
set(CPACK_PRE_BUILD_SCRIPTS ${packaging}/debian_layout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The section "games" would demand /usr/games, which is not on every PATH, and scripts call shashki-cli.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which the linker does not see: the platform plugins for X11 and Wayland,
# Qt's own Russian texts, and a font with Cyrillic letters in both sans and serif.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, fonts-dejavu-core, hicolor-icon-theme")
# Qt learns from the first that a GNOME desktop is dark.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-gtk-platformtheme, shared-mime-info")
include(CPack)
