add_library(pitstone_engine STATIC
  game.cpp position.cpp registry.cpp
  games/bao.cpp games/bao_moves.cpp games/boards.cpp games/kalah.cpp games/oware.cpp games/tsoro.cpp
  solver/endgames.cpp solver/prover.cpp solver/solver.cpp)
add_library(pitstone::engine ALIAS pitstone_engine)
target_include_directories(pitstone_engine PUBLIC include PRIVATE .)
target_compile_features(pitstone_engine PUBLIC cxx_std_20)
target_link_libraries(pitstone_engine PRIVATE Threads::Threads)
