# The web edition: the core and src/host/web/*.c as one wasm module, and the static site around it in build/web/.
find_program(WASM_OPT wasm-opt REQUIRED)
target_compile_options(stb PRIVATE -Oz) # every byte here delays the first frame

file(GLOB web_sources CONFIGURE_DEPENDS src/host/web/*.c)
add_executable(module ${web_sources})
set_target_properties(module PROPERTIES OUTPUT_NAME linked.wasm)
target_link_libraries(module PRIVATE core warnings)
# A reactor has no main. With the stack first in memory, overflowing it traps instead of overwriting data.
# -O0 keeps clang from running wasm-opt by itself.
target_link_options(module PRIVATE -mexec-model=reactor -O0 LINKER:--stack-first,-z,stack-size=1048576)

add_custom_command(OUTPUT pentacade.wasm
  COMMAND ${WASM_OPT} -Oz --strip-debug --strip-producers $<TARGET_FILE:module> -o pentacade.wasm
  DEPENDS module VERBATIM)

# One small script in place of many: each would cost a request, and its comments a third of its size.
find_program(ESBUILD esbuild REQUIRED)
file(GLOB scripts CONFIGURE_DEPENDS src/host/web/*.js)
add_custom_command(OUTPUT main.js
  COMMAND ${ESBUILD} ${PROJECT_SOURCE_DIR}/src/host/web/main.js --bundle --minify --format=esm --target=es2022
    --log-level=warning --outfile=main.js
  DEPENDS ${scripts} VERBATIM)

list(TRANSFORM SHEET_NAMES REPLACE ".+" "sheets/\\0.svg=${GENERATED}/sheets/\\0.svg" OUTPUT_VARIABLE site_files)
list(APPEND site_files ${late_assets} pentacade.wasm=pentacade.wasm main.js=main.js
  page.css=${PROJECT_SOURCE_DIR}/src/host/web/page.css app-icon.svg=${PROJECT_SOURCE_DIR}/assets/app-icon.svg)
list(TRANSFORM site_files REPLACE "^[^=]*=" "" OUTPUT_VARIABLE site_sources)
add_custom_target(site ALL
  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/make_site.py ${PROJECT_SOURCE_DIR}/build/web
    ${PROJECT_SOURCE_DIR}/src/host/web ${site_files}
  DEPENDS ${site_sources} VERBATIM)
add_dependencies(site generated)
