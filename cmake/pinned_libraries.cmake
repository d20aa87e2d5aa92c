# Builds libraries from their pinned sources, to be linked statically. Each function makes the target that
# dependencies.cmake would otherwise find on the system.
include(ExternalProject)
include(${CMAKE_CURRENT_LIST_DIR}/pinned_sources.cmake)
enable_language(C)

# Makes `target` from the library's SOURCES, or from its HEADERS alone if there are none.
function(pitstone_outside_library target)
  cmake_parse_arguments(library "" "" "HEADERS;SOURCES;DEFINE;LINKS" ${ARGN})
  string(MAKE_C_IDENTIFIER "pinned_${target}" name)
  if(library_SOURCES)
    set(scope PUBLIC)
    add_library(${name} STATIC ${library_SOURCES})
    # Their authors test them at -O2, and their warnings are not ours to mend.
    target_compile_options(${name} PRIVATE -O2 -w)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  else()
    set(scope INTERFACE)
    add_library(${name} INTERFACE)
  endif()
  target_include_directories(${name} SYSTEM ${scope} ${library_HEADERS})
  target_compile_definitions(${name} ${scope} ${library_DEFINE})
  target_link_libraries(${name} ${scope} ${library_LINKS})
  add_library(${target} ALIAS ${name})
endfunction()

function(pitstone_pin_boost)
  pitstone_pinned_source(boost ONLY */LICENSE_1_0.txt */include/boost/*
    PREPARE "mkdir include && find libs -maxdepth 3 -name include | xargs -I{} cp -R {}/. include && rm -r libs")
  pitstone_outside_library(Boost::headers HEADERS ${source}/include)
endfunction()

function(pitstone_pin_cli11)
  pitstone_pinned_source(cli11)
  pitstone_outside_library(CLI11::CLI11 HEADERS ${source}/include)
endfunction()

function(pitstone_pin_confusables)
  pitstone_pinned_source(confusables)
  set(CONFUSABLES_JSON ${source}/confusable_homoglyphs/confusables.json PARENT_SCOPE)
endfunction()

function(pitstone_pin_googletest)
  pitstone_pinned_source(googletest)
  set(source ${source}/googletest)
  pitstone_outside_library(GTest::gtest HEADERS ${source}/include ${source} SOURCES ${source}/src/gtest-all.cc)
  pitstone_outside_library(GTest::gtest_main SOURCES ${source}/src/gtest_main.cc LINKS GTest::gtest)
endfunction()

function(pitstone_pin_json)
  pitstone_pinned_source(json ONLY */LICENSE.MIT */single_include/*)
  pitstone_outside_library(nlohmann_json::nlohmann_json HEADERS ${source}/single_include)
endfunction()

function(pitstone_pin_lemon)
  pitstone_pinned_source(lemon)
  set(LEMON_HAVE_LONG_LONG ON)
  configure_file(${source}/lemon/config.h.in pinned/lemon/config.h)
  pitstone_outside_library(library::lemon HEADERS ${source} ${PROJECT_BINARY_DIR}/pinned DEFINE LEMON_ONLY_TEMPLATES)
endfunction()

function(pitstone_pin_qrcodegen)
  pitstone_pinned_source(qrcodegen)
  pitstone_outside_library(library::qrcodegen HEADERS ${source}/cpp SOURCES ${source}/cpp/qrcodegen.cpp)
endfunction()

# libsodium's own configure script must choose its source of random numbers.
function(pitstone_pin_sodium)
  pitstone_pinned_source(sodium PREPARE "autoreconf --install")
  execute_process(COMMAND ${CMAKE_C_COMPILER} -dumpmachine OUTPUT_VARIABLE machine OUTPUT_STRIP_TRAILING_WHITESPACE)
  set(prefix ${PROJECT_BINARY_DIR}/pinned/sodium)
  set(compiler ${CMAKE_C_COMPILER})
  if(APPLE)
    string(APPEND compiler " -isysroot ${CMAKE_OSX_SYSROOT} -mmacosx-version-min=${CMAKE_OSX_DEPLOYMENT_TARGET}")
  endif()
  ExternalProject_Add(pinned_sodium_build SOURCE_DIR ${source} PREFIX ${prefix}
    CONFIGURE_COMMAND ${source}/configure --host=${machine} --prefix=${prefix} --libdir=${prefix}/lib --enable-minimal
                      --disable-shared --disable-dependency-tracking CC=${compiler} CFLAGS=-O2
    BUILD_COMMAND make -C src install
    INSTALL_COMMAND ""
    BUILD_BYPRODUCTS ${prefix}/lib/libsodium.a
    LOG_CONFIGURE ON LOG_BUILD ON LOG_OUTPUT_ON_FAILURE ON)
  pitstone_outside_library(library::sodium HEADERS ${prefix}/include DEFINE SODIUM_STATIC
    LINKS ${prefix}/lib/libsodium.a $<$<BOOL:${MINGW}>:ssp>)
  add_dependencies(pinned_library__sodium pinned_sodium_build)
endfunction()

function(pitstone_pin_spdlog)
  pitstone_pinned_source(fmt)
  pitstone_outside_library(fmt::fmt HEADERS ${source}/include SOURCES ${source}/src/format.cc)
  pitstone_pinned_source(spdlog)
  set(sources async.cpp color_sinks.cpp spdlog.cpp stdout_sinks.cpp)
  list(TRANSFORM sources PREPEND ${source}/src/)
  pitstone_outside_library(spdlog::spdlog HEADERS ${source}/include SOURCES ${sources}
    DEFINE SPDLOG_COMPILED_LIB SPDLOG_FMT_EXTERNAL LINKS fmt::fmt Threads::Threads)
endfunction()

function(pitstone_pin_spng)
  pitstone_pinned_source(spng)
  pitstone_outside_library(library::spng HEADERS ${source}/spng SOURCES ${source}/spng/spng.c DEFINE SPNG_STATIC
    LINKS ZLIB::ZLIB)
endfunction()

function(pitstone_pin_sqlite)
  pitstone_pinned_source(sqlite PREPARE "./configure --disable-tcl && make sqlite3.c && mkdir include && cp sqlite3.h include")
  pitstone_outside_library(SQLite::SQLite3 HEADERS ${source}/include SOURCES ${source}/sqlite3.c
    DEFINE SQLITE_OMIT_LOAD_EXTENSION $<$<PLATFORM_ID:Linux>:HAVE_FDATASYNC> LINKS Threads::Threads)
endfunction()

function(pitstone_pin_utf8proc)
  pitstone_pinned_source(utf8proc)
  pitstone_outside_library(library::utf8proc HEADERS ${source} SOURCES ${source}/utf8proc.c DEFINE UTF8PROC_STATIC)
endfunction()

function(pitstone_pin_zlib)
  pitstone_pinned_source(zlib)
  set(sources adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c trees.c zutil.c)
  list(TRANSFORM sources PREPEND ${source}/)
  pitstone_outside_library(ZLIB::ZLIB HEADERS ${source} SOURCES ${sources})
endfunction()
