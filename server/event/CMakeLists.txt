# LEMON 1.3 does not compile as C++20.
add_library(pitstone_matching OBJECT matching.cpp)
set_target_properties(pitstone_matching PROPERTIES CXX_STANDARD 17)
# Unoptimised, it would make the tests of large rooms crawl. The tests under ThreadSanitizer have none.
if(NOT PITSTONE_SANITIZE STREQUAL "thread")
  target_compile_options(pitstone_matching PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O2>)
endif()
target_include_directories(pitstone_matching PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(pitstone_matching PRIVATE library::lemon)

pitstone_layer(event
  EXCEPT matching.cpp
  ON table
  LINKS pitstone_matching)
