# Each target is NAME.cpp, with its seeds in seeds/NAME/.
add_custom_target(pitstone_fuzzers)
foreach(name conversation http journal request typed_text)
  add_executable(fuzz_${name} ${name}.cpp)
  target_link_libraries(fuzz_${name} PRIVATE pitstone_store nlohmann_json::nlohmann_json)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(pitstone_fuzzers fuzz_${name})
  add_test(NAME fuzz_${name} COMMAND fuzz_${name} -runs=0 ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
  set_tests_properties(fuzz_${name} PROPERTIES LABELS fuzz)
endforeach()

target_sources(fuzz_conversation PRIVATE ../support/world.cpp)
target_link_libraries(fuzz_conversation PRIVATE pitstone_service spdlog::spdlog)
target_link_libraries(fuzz_http PRIVATE pitstone_site)
