# Every NAME_test.c is one cmocka program, linked with the core and with tests/support/.
#   unit/   runs under ASan and UBSan, in the `sanitize` build
#   bulk/   plays thousands of runs, so it runs in the optimised `native` build
find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC .)
target_compile_definitions(test_support PUBLIC SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC core warnings PkgConfig::CMOCKA)

if(PENTACADE_SANITIZE)
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS unit/*_test.c)
else()
  file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS bulk/*_test.c)
endif()
foreach(source ${test_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

if(NOT PENTACADE_SANITIZE)
  target_link_options(allocation_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
  add_executable(history_bench bench/history_bench.c) # no test: scripts/bench runs it
  target_link_libraries(history_bench PRIVATE test_support desktop)
endif()

# scripts/measure, contact-sheet, piano-roll and browser/tour.test.js run these.
if(NOT PENTACADE_SANITIZE)
  foreach(name first_act measure_adventure measure_tour piano_roll set_piece turret_builds)
    add_executable(${name} bench/${name}.c)
    target_link_libraries(${name} PRIVATE test_support desktop)
  endforeach()
endif()

# These test parts of the desktop host.
if(PENTACADE_SANITIZE)
  foreach(name devices_test files_test accessibility_test database_test newer_column_test)
    target_link_libraries(${name} PRIVATE desktop)
  endforeach()
else()
  target_link_libraries(tour_play_test PRIVATE desktop)
  target_link_libraries(turret_hordes_test PRIVATE desktop)
  target_sources(nothing_lost_test PRIVATE bulk/store/faulty_disk.c)
  target_link_libraries(nothing_lost_test PRIVATE desktop)
  target_link_options(nothing_lost_test PRIVATE LINKER:--wrap=rename)
endif()

# Every fuzz/READER_fuzz.c is a libFuzzer program, which scripts/fuzz runs.
if(PENTACADE_SANITIZE)
  foreach(reader pack replay link stage export)
    add_executable(${reader}_fuzz fuzz/${reader}_fuzz.c fuzz/fuzz.c)
    target_link_libraries(${reader}_fuzz PRIVATE core warnings)
    target_link_options(${reader}_fuzz PRIVATE -fsanitize=fuzzer)
  endforeach()
endif()
