# Turns assets/ into C: sprite tables, subset fonts, and the table of embedded files.
# Leaves GENERATED (the folder), SHEET_NAMES, ${GENERATED}/sheets/NAME.svg, sound_assets and late_assets for the hosts.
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
  assets/levels/*.ini assets/music/*.ini assets/sound/*.ini assets/text/en/*.ini)
list(APPEND embedded modifiers.ini)
list(TRANSFORM embedded REPLACE ".+" "\\0=${PROJECT_SOURCE_DIR}/assets/\\0")

# The web edition plays sound in a module of its own.
set(sound_assets ${embedded})
list(FILTER sound_assets INCLUDE REGEX "^(music|sound)/")
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  list(REMOVE_ITEM embedded ${sound_assets})
endif()

# Few players need any one of the late assets, so the web edition fetches each on demand. Until an Adventure comes,
# it has the same levels without their grids.
set(late_assets ${embedded})
list(FILTER late_assets INCLUDE REGEX "^levels/[^=]*\\.adventure\\.ini=")
foreach(adventure ${late_assets})
  list(REMOVE_ITEM embedded ${adventure})
  cmake_path(GET adventure FILENAME name)
  add_custom_command(OUTPUT ${GENERATED}/heads-${name}
    COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/level_heads.py ${PROJECT_SOURCE_DIR}/assets/levels/${name}
      ${GENERATED}/heads-${name}
    DEPENDS tools/level_heads.py assets/levels/${name} VERBATIM)
  list(APPEND embedded heads/${name}=${GENERATED}/heads-${name})
endforeach()

# The strings of each language but English are one file, which takes one request and compresses better.
file(GLOB translations CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets/text assets/text/*)
list(REMOVE_ITEM translations en)
foreach(code ${translations})
  file(GLOB strings CONFIGURE_DEPENDS assets/text/${code}/*.ini)
  add_custom_command(OUTPUT ${GENERATED}/strings-${code}.ini
    COMMAND ${CMAKE_COMMAND} -E cat ${strings} > ${GENERATED}/strings-${code}.ini DEPENDS ${strings})
  list(APPEND late_assets text/${code}/all.ini=${GENERATED}/strings-${code}.ini)
endforeach()

# So are the editor's strings, in every language. The page's module leaves out the meanings in the games' tables, so
# its English gets them from the reference page that is made from those.
file(GLOB editor_languages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/assets/editor-text assets/editor-text/*)
foreach(code ${editor_languages})
  file(GLOB strings CONFIGURE_DEPENDS assets/editor-text/${code}/*.ini)
  if(code STREQUAL "en" AND CMAKE_SYSTEM_NAME STREQUAL "WASI")
    add_custom_command(OUTPUT ${GENERATED}/meanings.ini
      COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/meanings.py ${PROJECT_SOURCE_DIR}/docs/level-packs.md
        ${GENERATED}/meanings.ini
      DEPENDS tools/meanings.py docs/level-packs.md VERBATIM)
    list(PREPEND strings ${GENERATED}/meanings.ini)
  endif()
  add_custom_command(OUTPUT ${GENERATED}/editor-${code}.ini
    COMMAND ${CMAKE_COMMAND} -E cat ${strings} > ${GENERATED}/editor-${code}.ini DEPENDS ${strings})
  list(APPEND late_assets text/editor-${code}.ini=${GENERATED}/editor-${code}.ini)
endforeach()

# A font comes in three parts, as gfx/glyphs.c expects: ASCII with punctuation, the Russian alphabet, and the rest.
set(characters "20-7E,A0,AB,B7,BB,D7,2013,2014,2018,2019,201C,201D,2026,2116,2190-2193,2212")
set(characters-cyrillic "401,410-44F,451")
set(characters-rest "A1-400,402-40F,450,452-FFFF")
foreach(weight SemiBold ExtraBold)
  find_file(MANROPE_${weight} Manrope-${weight}.ttf PATHS /usr/share/fonts /usr/local/share/fonts
    PATH_SUFFIXES truetype/manrope manrope TTF NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  foreach(part "" -cyrillic -rest)
    add_custom_command(OUTPUT ${GENERATED}/fonts/${weight}${part}.ttf
      COMMAND ${PYTHON} -m fontTools.subset ${MANROPE_${weight}} --unicodes=${characters${part}} --layout-features=kern
        --no-hinting --notdef-outline --output-file=${GENERATED}/fonts/${weight}${part}.ttf
      DEPENDS ${MANROPE_${weight}} VERBATIM)
  endforeach()
  list(APPEND embedded fonts/${weight}.ttf=${GENERATED}/fonts/${weight}.ttf)
  list(APPEND late_assets fonts/${weight}-rest.ttf=${GENERATED}/fonts/${weight}-rest.ttf
    fonts/${weight}-cyrillic.ttf=${GENERATED}/fonts/${weight}-cyrillic.ttf)
endforeach()
add_custom_command(OUTPUT ${GENERATED}/letter_tables.c
  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/letter_tables.py ${MANROPE_SemiBold} ${GENERATED}/letter_tables.c
  DEPENDS tools/letter_tables.py ${MANROPE_SemiBold} VERBATIM)

# The word lists, and their definitions in pieces.
set(word_files words/en.list words/ru.list words/en-others.text words/ru-others.text)
foreach(piece RANGE 127)
  list(APPEND word_files words/en-${piece}.text)
  if(piece LESS 16)
    list(APPEND word_files words/ru-${piece}.text)
  endif()
endforeach()
list(TRANSFORM word_files PREPEND ${GENERATED}/ OUTPUT_VARIABLE word_outputs)
file(GLOB word_sources CONFIGURE_DEPENDS assets/words/*/*.txt tools/words/*.py)
add_custom_command(OUTPUT ${word_outputs}
  COMMAND ${PYTHON} -B ${PROJECT_SOURCE_DIR}/tools/words/compile.py ${GENERATED}/words DEPENDS ${word_sources} VERBATIM)
list(TRANSFORM word_files REPLACE ".+" "\\0=${GENERATED}/\\0")
list(APPEND late_assets ${word_files})
foreach(code en ru)
  list(APPEND late_assets words/${code}-daily.text=${PROJECT_SOURCE_DIR}/assets/words/${code}/daily.txt)
endforeach()

set(late_entries ${late_assets})
if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  list(TRANSFORM late_entries REPLACE "=.*" "=")
endif()
embed(${GENERATED}/assets.c assets ${embedded} ${late_entries})

file(GLOB_RECURSE string_sources CONFIGURE_DEPENDS assets/text/*.ini assets/editor-text/*.ini
  assets/levels/*.ini src/*.c)
add_custom_command(OUTPUT ${GENERATED}/strings.checked
  COMMAND ${PYTHON} ${PROJECT_SOURCE_DIR}/tools/check_strings.py ${PROJECT_SOURCE_DIR} ${GENERATED}/strings.checked
  DEPENDS tools/check_strings.py ${string_sources} VERBATIM)

add_library(generated OBJECT ${GENERATED}/strings.checked ${GENERATED}/assets.c ${GENERATED}/sprite_table.c
  ${GENERATED}/letter_tables.c)
target_include_directories(generated PRIVATE src ${GENERATED})
