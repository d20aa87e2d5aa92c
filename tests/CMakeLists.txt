find_package(GTest REQUIRED)

add_library(pitstone_test_world STATIC support/faulty_store.cpp support/fake_shared_store.cpp support/world.cpp)
target_link_libraries(pitstone_test_world PUBLIC pitstone_service spdlog::spdlog)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS
  bots/*.cpp cli/*.cpp engine/*.cpp event/*.cpp net/*.cpp protocol/*.cpp service/*.cpp store/*.cpp table/*.cpp)
set(threaded_sources ${test_sources})
list(FILTER threaded_sources INCLUDE REGEX "threads_test\\.cpp$")
list(REMOVE_ITEM test_sources ${threaded_sources})

add_executable(pitstone_tests ${test_sources} support/at_an_event.cpp support/client.cpp)
target_link_libraries(pitstone_tests PRIVATE
  pitstone_cli pitstone_test_world GTest::gtest_main nlohmann_json::nlohmann_json)
target_compile_definitions(pitstone_tests PRIVATE PITSTONE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# In a few shares, since a sanitized process is slow to start.
set(shares 8)
foreach(share RANGE 1 ${shares})
  math(EXPR index "${share} - 1")
  add_test(NAME tests_${share}_of_${shares} COMMAND pitstone_tests --gtest_brief=1 --gtest_filter=-*/Postgres)
  set_tests_properties(tests_${share}_of_${shares} PROPERTIES
    ENVIRONMENT "GTEST_TOTAL_SHARDS=${shares};GTEST_SHARD_INDEX=${index}")
endforeach()
# Those left out count commits or milliseconds, rely on the order of two clients' messages, or use up a node's budgets.
add_test(NAME service_on_three_nodes COMMAND pitstone_tests --gtest_brief=1
  --gtest_filter=AFamily*:AgainstABot.*:BotsAtAnEvent.*:Coaching.*:Desk.*:Keeping*:LiveHelp.*:Manners.*:Meetings.*:Mixer.*:Playing.*-*Commit*:*Stored*:*WhoeverHad*:*LostPhone*:*OnlyWhileItsCreator*:*HasGoneHome*)
set_tests_properties(service_on_three_nodes PROPERTIES ENVIRONMENT PITSTONE_TEST_NODES=3)
add_test(NAME stores_on_postgres COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/support/with-postgres.js
  $<TARGET_FILE:pitstone_tests> --gtest_brief=1 --gtest_filter=*/Postgres)

# The log is built in directly, so that ThreadSanitizer need not wait for Beast to compile.
add_executable(pitstone_threaded_tests ${threaded_sources} ../server/cli/logging.cpp)
target_link_libraries(pitstone_threaded_tests PRIVATE pitstone_test_world GTest::gtest_main)
add_test(NAME threads COMMAND pitstone_threaded_tests)
set_tests_properties(threads PROPERTIES LABELS threaded)

add_executable(pitstone_oware_match bench/oware_match.cpp bench/uci_peer.cpp)
add_executable(pitstone_oware_tuning bench/oware_tuning.cpp)
target_link_libraries(pitstone_oware_match PRIVATE pitstone_engine)
target_link_libraries(pitstone_oware_tuning PRIVATE pitstone_engine)
# These reach behind the engine's public headers.
foreach(target pitstone_tests pitstone_threaded_tests pitstone_oware_match pitstone_oware_tuning)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine)
endforeach()

add_executable(pitstone_simulation
  simulation/event_simulation.cpp simulation/main.cpp simulation/people_simulation.cpp simulation/table_simulation.cpp)
target_link_libraries(pitstone_simulation PRIVATE pitstone_test_world nlohmann_json::nlohmann_json)
add_test(NAME simulation_of_tables COMMAND pitstone_simulation tables 1 12)
add_test(NAME simulation_of_events COMMAND pitstone_simulation events 1 3)
add_test(NAME simulation_of_people COMMAND pitstone_simulation people 1 8)
add_test(NAME simulation_of_people_on_three_nodes COMMAND pitstone_simulation people 21 25 3)
add_test(NAME simulation_of_tables_on_three_nodes COMMAND pitstone_simulation tables 11 20 3)
add_test(NAME simulation_of_events_on_three_nodes COMMAND pitstone_simulation events 4 6 3)

add_executable(pitstone_released_engine_1 released/engine_1.cpp)
target_link_libraries(pitstone_released_engine_1 PRIVATE pitstone::engine)
add_test(NAME released_engine_1 COMMAND pitstone_released_engine_1)

add_executable(pitstone_coach_bench bench/coach.cpp bench/levels.cpp bench/proofs.cpp)
target_link_libraries(pitstone_coach_bench PRIVATE pitstone_bots pitstone_system)
