# What the program needs on Windows alone, its launcher for terminals, and the zip that CPack makes of them.
enable_language(RC)
find_program(ICOTOOL icotool REQUIRED)

foreach(side 16 24 32 48 64 256)
  set(png ${GENERATED}/icon-${side}.png)
  add_custom_command(OUTPUT ${png} DEPENDS assets/app-icon.svg VERBATIM
    COMMAND ${RSVG_CONVERT} --width ${side} --height ${side} --output ${png} ${PROJECT_SOURCE_DIR}/assets/app-icon.svg)
  list(APPEND icon_pictures ${png})
endforeach()
add_custom_command(OUTPUT ${GENERATED}/pentacade.ico DEPENDS ${icon_pictures} VERBATIM
  COMMAND ${ICOTOOL} --create --output ${GENERATED}/pentacade.ico ${icon_pictures})
configure_file(packaging/pentacade.rc.in ${GENERATED}/pentacade.rc @ONLY)
set_source_files_properties(${GENERATED}/pentacade.rc PROPERTIES OBJECT_DEPENDS ${GENERATED}/pentacade.ico)

# A windowed program, which needs no DLL but those of Windows, with as much stack as Linux gives.
target_sources(pentacade PRIVATE ${GENERATED}/pentacade.rc)
set_target_properties(pentacade PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(pentacade PRIVATE SDL2::SDL2main SDL2::SDL2-static)
target_link_options(pentacade PRIVATE -static LINKER:--stack,0x800000)

add_executable(launcher src/host/launcher/main.c)
set_target_properties(launcher PROPERTIES OUTPUT_NAME pentacade SUFFIX .com)
target_link_libraries(launcher PRIVATE warnings)

install(TARGETS pentacade launcher DESTINATION .)
install(CODE "execute_process(COMMAND [[${PYTHON}]] [[${PROJECT_SOURCE_DIR}/tools/notices.py]] windows
  [[${GENERATED}/NOTICES.txt]] COMMAND_ERROR_IS_FATAL ANY)")
install(FILES ${GENERATED}/NOTICES.txt packaging/README.txt DESTINATION .)

set(CPACK_GENERATOR ZIP)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_FILE_NAME pentacade-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
