# The `pentacade` program: the command line and the SDL window.
if(WIN32)
  set(system windows)
  set(WINDOWS_LIBRARIES ${PROJECT_SOURCE_DIR}/build/windows-libraries) # which scripts/windows-libraries builds
  find_package(SDL2 REQUIRED CONFIG PATHS ${WINDOWS_LIBRARIES} NO_DEFAULT_PATH)
  set(system_libraries SDL2::SDL2-static ${WINDOWS_LIBRARIES}/lib/libsqlite3.a bcrypt) # sqlite3.h is beside SDL2/
else()
  set(system posix)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.18)
  pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3>=3.27) # for VACUUM INTO
  set(system_libraries PkgConfig::SDL2 PkgConfig::SQLITE)
endif()
find_program(RSVG_CONVERT rsvg-convert REQUIRED)

# Draws an SVG file as `name` in the table of pictures. Further arguments go to rsvg-convert.
file(MAKE_DIRECTORY ${GENERATED}/pictures)
function(add_picture name svg)
  set(png ${GENERATED}/pictures/${name})
  add_custom_command(OUTPUT ${png} COMMAND ${RSVG_CONVERT} ${ARGN} --output ${png} ${svg} DEPENDS ${svg} VERBATIM)
  set(pictures ${pictures} ${name}=${png} PARENT_SCOPE)
endfunction()

# SDL has no mipmaps, so each sheet comes at a few scales, in percent.
set(sheet_scales 125 200 300)
foreach(sheet ${SHEET_NAMES})
  foreach(percent ${sheet_scales})
    string(REGEX REPLACE "(..)$" ".\\1" zoom ${percent})
    add_picture(${sheet}-${percent}.png ${GENERATED}/sheets/${sheet}.svg --zoom ${zoom})
  endforeach()
endforeach()
add_picture(icon.png ${PROJECT_SOURCE_DIR}/assets/app-icon.svg --width 128 --height 128)
embed(${GENERATED}/pictures.c pictures ${pictures})

# A library, so that tests can link its parts.
file(GLOB desktop_sources CONFIGURE_DEPENDS src/host/desktop/*.c src/host/desktop/${system}/*.c)
add_library(desktop STATIC ${desktop_sources} ${GENERATED}/pictures.c)
list(JOIN sheet_scales "," sheet_scales)
target_compile_definitions(desktop PUBLIC _DEFAULT_SOURCE PRIVATE SHEET_SCALES_PERCENT=${sheet_scales})
target_link_libraries(desktop PUBLIC core ${system_libraries} PRIVATE warnings)

file(GLOB cli_sources CONFIGURE_DEPENDS src/host/cli/*.c)
add_executable(pentacade ${cli_sources})
target_link_libraries(pentacade PRIVATE desktop warnings)

if(WIN32)
  include(cmake/windows.cmake)
else()
  include(cmake/package.cmake)
endif()
