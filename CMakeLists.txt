cmake_minimum_required(VERSION 3.25)
project(Pentacade VERSION 2.0.0 LANGUAGES C)

option(PENTACADE_WERROR "Treat warnings as errors" OFF)
option(PENTACADE_SANITIZE "Build with ASan and UBSan" OFF)
option(PENTACADE_TESTS "Build the tests" OFF)
set(PENTACADE_SOURCE_URL "$ENV{PENTACADE_SOURCE_URL}" CACHE STRING "Where About links to for the source, if anywhere")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A game's state lives in a GameState, which is declared as bytes: hence no strict aliasing.
add_compile_options(-fno-strict-aliasing -fno-math-errno -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(PENTACADE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined -fuse-ld=lld)
endif()

# Our own code links this; libraries and generated tables don't.
add_library(warnings INTERFACE)
target_compile_options(warnings INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes
  -Wmissing-prototypes -Wvla -Wformat=2 -Wundef -Wno-missing-field-initializers
  $<$<BOOL:${PENTACADE_WERROR}>:-Werror>)

include(cmake/libraries.cmake)
include(cmake/assets.cmake)

# The core: everything but the hosts. A new game's folder is found by itself.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS
  src/base/*.c src/gfx/*.c src/audio/*.c src/ui/*.c src/engine/*.c src/games/*.c src/arcade/*.c src/session/*.c
  src/screens/*.c src/app/*.c)
add_library(core STATIC ${core_sources} $<TARGET_OBJECTS:generated>)
target_include_directories(core PUBLIC src ${GENERATED})
target_compile_definitions(core PUBLIC PENTACADE_VERSION="${PROJECT_VERSION}"
  PENTACADE_SOURCE_URL="${PENTACADE_SOURCE_URL}")
target_link_libraries(core PUBLIC stb m PRIVATE warnings)
add_dependencies(core generated)
if(PENTACADE_SANITIZE)
  # The fuzzers' coverage. Tracing every comparison as well would slow each unit test, and they have a dictionary.
  target_compile_options(core PRIVATE -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL "WASI")
  include(cmake/web.cmake)
else()
  include(cmake/desktop.cmake)
endif()

if(PENTACADE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
