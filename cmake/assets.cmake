# Turns assets/ into C: sprite tables, subset fonts, and the table of embedded files.
# Leaves GENERATED (the folder), SHEET_NAMES, and ${GENERATED}/sheets/NAME.svg for the hosts.
set(GENERATED ${PROJECT_BINARY_DIR}/generated)
file(MAKE_DIRECTORY ${GENERATED}/fonts)

function(has_fonttools result python)
  execute_process(COMMAND ${python} -c "import fontTools.subset" RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(PYTHON python3 VALIDATOR has_fonttools REQUIRED)

# Writes a C file with the table `name` of the given PATH=FILE pairs.
function(embed output name)
  list(TRANSFORM ARGN REPLACE "^[^=]*=" "" OUTPUT_VARIABLE files)
  add_custom_command(OUTPUT ${output} COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/embed.py ${output} ${name} ${ARGN}
    DEPENDS ${PROJECT_SOURCE_DIR}/tools/embed.py ${files} VERBATIM)
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -w)
endfunction()

file(GLOB art CONFIGURE_DEPENDS assets/art/*/*.svg)
list(TRANSFORM art REPLACE ".*/([^/]+)/[^/]+$" "\\1" OUTPUT_VARIABLE SHEET_NAMES)
list(REMOVE_DUPLICATES SHEET_NAMES)
list(TRANSFORM SHEET_NAMES REPLACE ".+" "${GENERATED}/sheets/\\0.svg" OUTPUT_VARIABLE sheet_files)
file(CONFIGURE OUTPUT ${GENERATED}/art.txt CONTENT "${art}") # so that removing a sprite repacks too
add_custom_command(OUTPUT ${GENERATED}/sprite_ids.h ${GENERATED}/sprite_table.c ${sheet_files}
  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/pack_sheets.py ${PROJECT_SOURCE_DIR}/assets/art ${GENERATED}
  DEPENDS tools/pack_sheets.py ${art} ${GENERATED}/art.txt VERBATIM)

file(GLOB_RECURSE embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets
  assets/levels/*.ini assets/sound/*.ini assets/text/*.ini)
list(TRANSFORM embedded REPLACE ".+" "\\0=${PROJECT_SOURCE_DIR}/assets/\\0")

# Latin-1, Russian, and the punctuation that the strings use.
set(characters "20-7E,A0-FF,401,410-44F,451,2013,2014,2018,2019,201C,201D,2026,2116,2190-2193,2212")
foreach(weight SemiBold ExtraBold)
  find_file(MANROPE_${weight} Manrope-${weight}.ttf PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/manrope manrope TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  add_custom_command(OUTPUT ${GENERATED}/fonts/${weight}.ttf
    COMMAND ${PYTHON} -m fontTools.subset ${MANROPE_${weight}} --unicodes=${characters} --layout-features=kern
      --no-hinting --notdef-outline --output-file=${GENERATED}/fonts/${weight}.ttf
    DEPENDS ${MANROPE_${weight}} VERBATIM)
  list(APPEND embedded fonts/${weight}.ttf=${GENERATED}/fonts/${weight}.ttf)
endforeach()
embed(${GENERATED}/assets.c assets ${embedded})

add_library(generated OBJECT ${GENERATED}/assets.c ${GENERATED}/sprite_table.c)
target_include_directories(generated PRIVATE src ${GENERATED})
