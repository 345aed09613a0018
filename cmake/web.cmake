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

list(TRANSFORM SHEET_NAMES REPLACE ".+" "${GENERATED}/sheets/\\0.svg" OUTPUT_VARIABLE site_sheets)
add_custom_target(site ALL
  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/make_site.py ${PROJECT_SOURCE_DIR}/build/web
    ${PROJECT_SOURCE_DIR}/src/host/web ${PROJECT_SOURCE_DIR}/assets/app-icon.svg pentacade.wasm ${site_sheets}
  DEPENDS pentacade.wasm VERBATIM)
