if(PITSTONE_POSTGRESQL)
  set(left_out without_postgres.cpp)
else()
  set(left_out with_postgres.cpp)
endif()
pitstone_layer(cli
  EXCEPT main.cpp operator_new.cpp ${left_out}
  ON net push
  LINKS spdlog::spdlog)

add_executable(pitstone main.cpp)
target_link_libraries(pitstone PRIVATE pitstone_cli CLI11::CLI11)
pitstone_use_precompiled_headers(pitstone)
# The sanitizers bring their own allocator.
if(mimalloc_FOUND AND NOT PITSTONE_SANITIZE)
  target_sources(pitstone PRIVATE operator_new.cpp)
  target_link_libraries(pitstone PRIVATE mimalloc)
endif()
target_compile_definitions(pitstone PRIVATE PITSTONE_VERSION="${PROJECT_VERSION}" PITSTONE_DOWNLOAD=$<BOOL:${PITSTONE_DOWNLOAD}>)
set_target_properties(pitstone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(PITSTONE_DOWNLOAD AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_sources(pitstone PRIVATE ${PROJECT_SOURCE_DIR}/packaging/download/arc4random.cpp)
endif()
if(WIN32)
  enable_language(RC)
  set(resources ${PROJECT_SOURCE_DIR}/packaging/windows)
  configure_file(${resources}/pitstone.rc.in pitstone.rc @ONLY)
  target_sources(pitstone PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/pitstone.rc)
  set_property(SOURCE ${CMAKE_CURRENT_BINARY_DIR}/pitstone.rc
    PROPERTY OBJECT_DEPENDS ${resources}/pitstone.ico ${resources}/pitstone.manifest)
endif()
