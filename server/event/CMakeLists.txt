# LEMON 1.3 does not compile as C++20.
add_library(pitstone_matching OBJECT matching.cpp)
set_target_properties(pitstone_matching PROPERTIES CXX_STANDARD 17)
# Unoptimised, it would make the tests of large rooms crawl.
target_compile_options(pitstone_matching PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O2>)
target_include_directories(pitstone_matching PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(pitstone_matching SYSTEM PRIVATE ${LEMON_INCLUDE_DIR})

pitstone_layer(event
  SOURCES apply.cpp decide_guest.cpp decide_host.cpp draw.cpp event.cpp meetings.cpp places.cpp standings.cpp tables.cpp
          upkeep.cpp views.cpp
          formats/bracket.cpp formats/format.cpp formats/knockout.cpp formats/mixer.cpp formats/round_robin.cpp
          formats/rounds.cpp formats/swiss.cpp formats/swiss_pairing.cpp formats/swiss_schedule.cpp
  ON table
  LINKS pitstone_matching ${LEMON_LIBRARY})
