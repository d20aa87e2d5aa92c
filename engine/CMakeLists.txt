# The engine takes every source under this folder, so a new game needs no listing here.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(pitstone_engine STATIC ${sources})
include(games/kalah/books/books.cmake)
add_library(pitstone::engine ALIAS pitstone_engine)
target_include_directories(pitstone_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .)
set_target_properties(pitstone_engine PROPERTIES EXPORT_NAME engine)
target_compile_features(pitstone_engine PUBLIC cxx_std_20)
target_link_libraries(pitstone_engine PRIVATE Threads::Threads)
