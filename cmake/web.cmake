# The web edition: a wasm module for the arcade and one for its sound, and the static site around them in build/web/.
find_program(WASM_OPT wasm-opt REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
target_compile_options(stb PRIVATE -Oz) # every byte here delays the first frame
# The rest is compiled for size, but these run for every vertex or sample.
set_source_files_properties(src/gfx/draw.c src/gfx/tiles.c src/gfx/mesh.c src/gfx/shapes.c src/gfx/sprite.c
  src/gfx/text.c src/gfx/particles.c src/engine/map_art.c src/engine/scenery.c
  src/audio/synth.c src/audio/mixer.c src/audio/reverb.c src/audio/voice.c
  PROPERTIES COMPILE_OPTIONS -O2)

# usage: add_module(NAME OPTIMISATION SOURCE...) makes NAME.wasm.
function(add_module name optimisation)
  add_executable(${name}_module ${ARGN})
  set_target_properties(${name}_module PROPERTIES OUTPUT_NAME ${name}-linked.wasm)
  target_link_libraries(${name}_module PRIVATE core warnings)
  # A reactor has no main. With the stack first in memory, overflowing it traps instead of overwriting data, and only
  # an overflow uses the lowest kilobyte. -O0 keeps clang from running wasm-opt by itself.
  target_link_options(${name}_module PRIVATE -mexec-model=reactor -O0
    LINKER:--stack-first,-z,stack-size=1048576,--strip-all)
  add_custom_command(OUTPUT ${name}.wasm
    COMMAND ${WASM_OPT} ${optimisation} --low-memory-unused --enable-bulk-memory --enable-nontrapping-float-to-int
      --enable-sign-ext ${name}-linked.wasm -o ${name}.wasm
    DEPENDS ${name}_module VERBATIM)
endfunction()

# The sound module has a table of assets of its own: the sounds, the menus' song, and the other songs as late ones.
set(late_songs ${sound_assets})
list(FILTER late_songs INCLUDE REGEX "^music/")
list(FILTER late_songs EXCLUDE REGEX "^music/menu\\.ini=")
list(REMOVE_ITEM sound_assets ${late_songs})
list(TRANSFORM late_songs REPLACE "=.*" "=" OUTPUT_VARIABLE late_song_entries)
embed(${GENERATED}/sound_assets.c assets ${sound_assets} ${late_song_entries})
add_module(sound -O2 src/host/web/sound/exports.c ${GENERATED}/sound_assets.c)

file(GLOB web_sources CONFIGURE_DEPENDS src/host/web/*.c)
add_module(pentacade -Oz ${web_sources})

foreach(size 192 512)
  add_custom_command(OUTPUT icon-${size}.png
    COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} -o icon-${size}.png ${PROJECT_SOURCE_DIR}/assets/app-icon.svg
    DEPENDS assets/app-icon.svg VERBATIM)
endforeach()

# One small script in place of many: each would cost a request, and its comments a third of its size.
find_program(ESBUILD esbuild REQUIRED)
file(GLOB_RECURSE scripts CONFIGURE_DEPENDS src/host/web/*.js)
foreach(entry main.js sound/worklet.js)
  cmake_path(GET entry FILENAME bundle)
  add_custom_command(OUTPUT ${bundle}
    COMMAND ${ESBUILD} ${PROJECT_SOURCE_DIR}/src/host/web/${entry} --bundle --minify --format=esm --target=es2022
      --log-level=warning --outfile=${bundle}
    DEPENDS ${scripts} VERBATIM)
endforeach()

# The page imports this when it is first asked for a QR code.
find_file(QRCODE_GENERATOR qrcode-generator/qrcode.js PATHS /usr/share/nodejs /usr/local/lib/node_modules
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
add_custom_command(OUTPUT qrcode.js
  COMMAND ${ESBUILD} ${QRCODE_GENERATOR} --bundle --minify --format=esm --target=es2022 --log-level=warning
    --outfile=qrcode.js
  DEPENDS ${QRCODE_GENERATOR} VERBATIM)

list(TRANSFORM SHEET_NAMES REPLACE ".+" "sheets/\\0.svg=${GENERATED}/sheets/\\0.svg" OUTPUT_VARIABLE site_files)
list(APPEND site_files ${late_assets} ${late_songs} pentacade.wasm=pentacade.wasm main.js=main.js qrcode.js=qrcode.js
  sound.wasm=sound.wasm worklet.js=worklet.js icon-192.png=icon-192.png icon-512.png=icon-512.png
  page.css=${PROJECT_SOURCE_DIR}/src/host/web/page.css app-icon.svg=${PROJECT_SOURCE_DIR}/assets/app-icon.svg)
list(TRANSFORM site_files REPLACE "^[^=]*=" "" OUTPUT_VARIABLE site_sources)
add_custom_target(site ALL
  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/make_site.py ${PROJECT_SOURCE_DIR}/build/web
    ${PROJECT_SOURCE_DIR}/src/host/web ${site_files}
  DEPENDS ${site_sources} VERBATIM)
add_dependencies(site generated)
