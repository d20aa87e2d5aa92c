# Makes the current folder, with its subfolders, the library pitstone_<name>, and fails if it includes a header from a
# layer that it does not name in ON or reach through those. LINKS are outside libraries. EXCEPT are sources that
# belong to another target.
function(pitstone_layer name)
  cmake_parse_arguments(layer "" "" "EXCEPT;ON;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(REMOVE_ITEM sources ${layer_EXCEPT} "")
  add_library(pitstone_${name} STATIC ${sources})
  target_include_directories(pitstone_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(pitstone_${name} PRIVATE ${layer_LINKS})
  # The precompiled headers include the protocol, which a layer that stands on no other must not see.
  if(layer_ON)
    pitstone_use_precompiled_headers(pitstone_${name})
  endif()

  set(reachable ${name})
  foreach(lower IN LISTS layer_ON)
    target_link_libraries(pitstone_${name} PUBLIC pitstone_${lower})
    get_property(below GLOBAL PROPERTY pitstone_reachable_${lower})
    list(APPEND reachable ${below})
  endforeach()
  set_property(GLOBAL PROPERTY pitstone_reachable_${name} ${reachable})

  file(GLOB_RECURSE files *.hpp *.cpp)
  foreach(file IN LISTS files)
    file(STRINGS ${file} includes REGEX "^#include \"")
    foreach(line IN LISTS includes)
      string(REGEX MATCH "\"(server/)?([a-z]+)/[a-z_/]+\\.hpp\"" header "${line}")
      if(NOT CMAKE_MATCH_2 IN_LIST reachable)
        message(SEND_ERROR "${file} includes ${header}, which is not below the ${name} layer")
      endif()
    endforeach()
  endforeach()
endfunction()
