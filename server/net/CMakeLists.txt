set(client ${PROJECT_SOURCE_DIR}/web-client)
file(GLOB_RECURSE client_files CONFIGURE_DEPENDS RELATIVE ${client}
  ${client}/*.html ${client}/*.js ${client}/*.css ${client}/*.svg ${client}/*.png ${client}/*.webmanifest)
list(TRANSFORM client_files PREPEND ${client}/ OUTPUT_VARIABLE client_paths)
list(JOIN client_files "|" client_list)
set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
add_custom_command(
  OUTPUT ${embedded}
  COMMAND ${CMAKE_COMMAND} -DROOT=${client} -DFILES=${client_list} -DOUTPUT=${embedded}
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${client_paths} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  COMMENT "Embedding the web client"
  VERBATIM)

pitstone_layer(net
  SOURCES addresses.cpp assets.cpp server.cpp site.cpp ${embedded}
  ON service
  LINKS Boost::headers ZLIB::ZLIB spdlog::spdlog Threads::Threads)
