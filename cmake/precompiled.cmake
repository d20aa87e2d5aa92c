# Compiles the headers that nearly every unit includes once, for all targets.

set(pitstone_no_code ${PROJECT_BINARY_DIR}/precompiled.cpp)
file(CONFIGURE OUTPUT ${pitstone_no_code} CONTENT "")
add_library(pitstone_precompiled OBJECT ${pitstone_no_code})
target_include_directories(pitstone_precompiled PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine/include)
target_precompile_headers(pitstone_precompiled PRIVATE
  <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory> <random> <set> <sstream> <thread>
  <unordered_map> protocol/coach/messages.hpp protocol/events/messages.hpp protocol/requests.hpp)

function(pitstone_use_precompiled_headers target)
  # Options of a target's own would make them unusable, and the layers below the protocol must not see it.
  get_target_property(options ${target} COMPILE_OPTIONS)
  get_directory_property(common_options DIRECTORY ${PROJECT_SOURCE_DIR} COMPILE_OPTIONS)
  if("${options}" STREQUAL "${common_options}" AND NOT target MATCHES "^pitstone_(engine|system)$")
    target_precompile_headers(${target} REUSE_FROM pitstone_precompiled)
  endif()
endfunction()
