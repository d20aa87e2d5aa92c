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

# Apart, so that what needs no socket can be built without Beast.
add_library(pitstone_site STATIC addresses.cpp assets.cpp cookie.cpp site.cpp)
target_link_libraries(pitstone_site PUBLIC pitstone_service PRIVATE ZLIB::ZLIB)
target_compile_definitions(pitstone_site PRIVATE ZLIB_CONST)

pitstone_layer(net
  EXCEPT addresses.cpp assets.cpp cookie.cpp site.cpp
  ON service
  LINKS Boost::headers spdlog::spdlog Threads::Threads)
target_sources(pitstone_net PRIVATE ${embedded})
target_link_libraries(pitstone_net PUBLIC pitstone_site)
# Asio would otherwise give the handshake's large block of memory to the read that an idle connection waits in.
target_compile_definitions(pitstone_net PRIVATE BOOST_ASIO_DISABLE_SMALL_BLOCK_RECYCLING)
