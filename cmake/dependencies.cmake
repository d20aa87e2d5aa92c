# Finds the libraries that the server needs. The engine needs none.
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 3.37 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(ZLIB REQUIRED)
# Optional: it saves about a tenth of the cost of a move.
find_package(mimalloc 2.0 QUIET)

# Linked statically, so the server needs no package of it to run.
find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)
find_library(LEMON_LIBRARY NAMES liblemon.a libemon.a lemon emon REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)
pkg_check_modules(libpq REQUIRED IMPORTED_TARGET libpq)

# The tables for comparing names are made on the building machine, so a cross-build needs nothing for its target.
find_package(Python3 3.8 REQUIRED COMPONENTS Interpreter)
find_file(CONFUSABLES_JSON confusable_homoglyphs/confusables.json
  HINTS /usr/lib/python3/dist-packages ${Python3_SITELIB} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
