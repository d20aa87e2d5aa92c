file(READ solver/books/kalah.txt house_book)
file(READ solver/books/kalah-standard.txt standard_book)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS solver/books/kalah.txt solver/books/kalah-standard.txt)
configure_file(solver/books.cpp.in books.cpp @ONLY)

add_library(pitstone_engine STATIC
  game.cpp position.cpp registry.cpp
  games/bao.cpp games/bao_moves.cpp games/boards.cpp games/kalah.cpp games/tsoro.cpp
  games/oware.cpp games/oware_endgames.cpp games/oware_evaluation.cpp games/oware_search.cpp
  solver/book.cpp solver/endgames.cpp solver/prover.cpp solver/solver.cpp solver/tables.cpp
  ${CMAKE_CURRENT_BINARY_DIR}/books.cpp)
add_library(pitstone::engine ALIAS pitstone_engine)
target_include_directories(pitstone_engine PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE .)
set_target_properties(pitstone_engine PROPERTIES EXPORT_NAME engine)
target_compile_features(pitstone_engine PUBLIC cxx_std_20)
target_link_libraries(pitstone_engine PRIVATE Threads::Threads)
