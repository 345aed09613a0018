# The web edition: the core and src/host/web/*.c as one wasm module, and the static site around it in build/web/.
find_program(WASM_SPLIT wasm-split REQUIRED)
find_program(RSVG_CONVERT rsvg-convert REQUIRED)
target_compile_options(stb PRIVATE -Oz) # every byte here delays the first frame
# The rest is compiled for size, but these run for every vertex or sample.
set_source_files_properties(src/gfx/draw.c src/gfx/shapes.c src/gfx/sprite.c src/gfx/text.c src/gfx/particles.c
  src/games/scenery.c src/audio/audio.c src/audio/mixer.c src/audio/room.c src/audio/voice.c
  PROPERTIES COMPILE_OPTIONS -O2)

file(GLOB web_sources CONFIGURE_DEPENDS src/host/web/*.c)
add_executable(module ${web_sources})
set_target_properties(module PROPERTIES OUTPUT_NAME linked.wasm)
target_link_libraries(module PRIVATE core warnings)
# A reactor has no main. With the stack first in memory, overflowing it traps instead of overwriting data.
# -O0 keeps clang from running wasm-opt by itself.
target_link_options(module PRIVATE -mexec-model=reactor -O0 LINKER:--stack-first,-z,stack-size=1048576
  LINKER:--strip-all,--Map=linked.map)

add_custom_command(OUTPUT pentacade.wasm pentacade-2.wasm
  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/split_module.py linked.wasm linked.map pentacade.wasm pentacade-2.wasm
  DEPENDS module tools/split_module.py VERBATIM)

foreach(size 192 512)
  add_custom_command(OUTPUT icon-${size}.png
    COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} -o icon-${size}.png ${PROJECT_SOURCE_DIR}/assets/app-icon.svg
    DEPENDS assets/app-icon.svg VERBATIM)
endforeach()

# One small script in place of many: each would cost a request, and its comments a third of its size.
find_program(ESBUILD esbuild REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS src/host/web/*.js)
add_custom_command(OUTPUT main.js
  COMMAND ${ESBUILD} ${PROJECT_SOURCE_DIR}/src/host/web/main.js --bundle --minify --format=esm --target=es2022
    --log-level=warning --outfile=main.js
  DEPENDS ${scripts} VERBATIM)

list(TRANSFORM SHEET_NAMES REPLACE ".+" "sheets/\\0.svg=${GENERATED}/sheets/\\0.svg" OUTPUT_VARIABLE site_files)
list(APPEND site_files ${late_assets} pentacade.wasm=pentacade.wasm pentacade-2.wasm=pentacade-2.wasm main.js=main.js
  icon-192.png=icon-192.png icon-512.png=icon-512.png
  page.css=${PROJECT_SOURCE_DIR}/src/host/web/page.css app-icon.svg=${PROJECT_SOURCE_DIR}/assets/app-icon.svg)
list(TRANSFORM site_files REPLACE "^[^=]*=" "" OUTPUT_VARIABLE site_sources)
add_custom_target(site ALL
  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/make_site.py ${PROJECT_SOURCE_DIR}/build/web
    ${PROJECT_SOURCE_DIR}/src/host/web ${site_files}
  DEPENDS ${site_sources} VERBATIM)
add_dependencies(site generated)
