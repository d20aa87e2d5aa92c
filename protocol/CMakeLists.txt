pitstone_layer(protocol
  ON engine
  LINKS nlohmann_json::nlohmann_json library::utf8proc library::qrcodegen)
target_link_libraries(pitstone_protocol PUBLIC Boost::headers)

# Written while configuring, so that clang-tidy finds the tables before anything has been built.
execute_process(
  COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/people/name_tables.py ${CONFUSABLES_JSON}
          ${CMAKE_CURRENT_BINARY_DIR}/name_tables.inc
  COMMAND_ERROR_IS_FATAL ANY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS people/name_tables.py ${CONFUSABLES_JSON})
target_include_directories(pitstone_protocol SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
