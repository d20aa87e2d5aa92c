pitstone_layer(cli
  EXCEPT main.cpp operator_new.cpp
  ON net
  LINKS spdlog::spdlog)

add_executable(pitstone main.cpp)
target_link_libraries(pitstone PRIVATE pitstone_cli CLI11::CLI11)
pitstone_use_precompiled_headers(pitstone)
# The sanitizers bring their own allocator.
if(mimalloc_FOUND AND NOT PITSTONE_SANITIZE)
  target_sources(pitstone PRIVATE operator_new.cpp)
  target_link_libraries(pitstone PRIVATE mimalloc)
endif()
target_compile_definitions(pitstone PRIVATE PITSTONE_VERSION="${PROJECT_VERSION}")
set_target_properties(pitstone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
