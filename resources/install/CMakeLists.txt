include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# The component "programs" is what the Debian package holds. The sample and the detectors are inside the programs.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
install(TARGETS partface partface-workbench)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC)
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/*.md)
install(FILES ${pages} TYPE DOC)
# The credits of the embedded sample and model, where the manual's links expect them.
install(FILES ../faces/CREDITS.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/resources/faces)
install(FILES ../models/README.md DESTINATION ${CMAKE_INSTALL_DOCDIR}/resources/models)
# The embedded detectors' terms ask for their notices to go with the programs.
foreach(cascade IN LISTS cascades)
    file(READ ${cascade} start LIMIT 4096)
    string(REGEX MATCH "<!--(.*)-->" comment "${start}")
    string(APPEND cascade_notices "${CMAKE_MATCH_1}")
endforeach()
configure_file(copyright.in copyright @ONLY)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${CMAKE_CURRENT_BINARY_DIR}/copyright TYPE DOC)
if(UNIX AND NOT APPLE)
    set(page ${CMAKE_CURRENT_BINARY_DIR}/partface.1)
    configure_file(partface.1.in ${page} @ONLY)
    file(ARCHIVE_CREATE OUTPUT ${page}.gz PATHS ${page} FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    foreach(program partface partface-workbench)
        install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 RENAME ${program}.1.gz)
    endforeach()
    install(FILES partface.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES partface.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ../icons/partface.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/partface)
set_target_properties(partface_core PROPERTIES EXPORT_NAME core)
install(TARGETS partface_core ${faces_targets} ${models_targets} ${cascades_targets} EXPORT partfaceTargets
    OBJECTS DESTINATION ${CMAKE_INSTALL_LIBDIR}/partface
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/partface)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/partface
    FILES_MATCHING PATTERN *.h)
install(EXPORT partfaceTargets NAMESPACE partface:: DESTINATION ${package_folder})
write_basic_package_version_file(partfaceConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES partfaceConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/partfaceConfigVersion.cmake
    DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The partface authors")
set(CPACK_PACKAGE_DESCRIPTION "A desktop workbench and a command line for research on matching cropped,
turned and covered faces, with the evidence behind each result.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} partface programs /)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these while it runs, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-image-formats-plugins, qt6-qpa-plugins, fonts-dejavu-core, fonts-liberation")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, qt6-translations-l10n, fonts-wqy-microhei, shared-mime-info")
include(CPack)
