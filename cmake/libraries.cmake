# stb, from the system's package. Its folder is linked into the build tree so that a wasm build sees these
# headers and nothing else of /usr/include.
find_path(STB_FOLDER stb_truetype.h PATHS /usr/include /usr/local/include /opt/homebrew/include
  PATH_SUFFIXES stb NO_CMAKE_FIND_ROOT_PATH REQUIRED)
file(CREATE_LINK ${STB_FOLDER} ${PROJECT_BINARY_DIR}/stb SYMBOLIC)

# Each file in src/libraries/ compiles one header-only library. Their own arithmetic is not ours to sanitise.
file(GLOB stb_sources CONFIGURE_DEPENDS src/libraries/*.c)
add_library(stb STATIC ${stb_sources})
target_include_directories(stb SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/stb)
target_include_directories(stb PRIVATE src)
target_compile_options(stb PRIVATE -O2 -fno-sanitize=undefined)
