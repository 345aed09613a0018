# What `cmake --install` lays out, and the .deb and .tar.gz that CPack makes of it.
include(GNUInstallDirs)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor)

install(TARGETS pentacade)
install(FILES packaging/pentacade.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES assets/app-icon.svg DESTINATION ${icons}/scalable/apps RENAME pentacade.svg)
install(FILES ${GENERATED}/pictures/icon.png DESTINATION ${icons}/128x128/apps RENAME pentacade.png)

# Made on installing, so that building needs none of the notices. An install as root may have left the old files.
install(CODE "
  file(REMOVE [[${GENERATED}/copyright]] [[${GENERATED}/pentacade.6.gz]])
  execute_process(COMMAND [[${PYTHON}]] [[${PROJECT_SOURCE_DIR}/tools/notices.py]] desktop [[${GENERATED}/copyright]]
    COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND gzip -9n INPUT_FILE [[${PROJECT_SOURCE_DIR}/packaging/pentacade.6]]
    OUTPUT_FILE [[${GENERATED}/pentacade.6.gz]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${GENERATED}/copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/pentacade)
install(FILES ${GENERATED}/pentacade.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME pentacade)
string(TOLOWER pentacade-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_CONTACT "Pentacade project <pentacade@example.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "arcade of five small games")
set(CPACK_PACKAGE_DESCRIPTION "Turret, Catcher, Downward, Alien Landing and Words, in English and Russian.
There are no ads, and it needs no account and no network.")
set(CPACK_PACKAGE_HOMEPAGE_URL "${PENTACADE_SOURCE_URL}")

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL loads OpenGL and EGL as it runs, so dpkg-shlibdeps can't see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xdg-utils) # to open links
include(CPack)
