pitstone_layer(bots
  SOURCES analysing.cpp levels.cpp puzzles.cpp reasons.cpp reviewing.cpp solvers.cpp
  ON protocol
  LINKS Threads::Threads)
