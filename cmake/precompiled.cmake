# With PITSTONE_PRECOMPILE, the headers that nearly every source includes are compiled once, for all targets.
if(PITSTONE_PRECOMPILE)
  file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
  add_library(pitstone_precompiled OBJECT ${PROJECT_BINARY_DIR}/precompiled.cpp)
  target_include_directories(pitstone_precompiled PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/engine/include)
  target_precompile_headers(pitstone_precompiled PRIVATE
    <algorithm> <chrono> <deque> <filesystem> <functional> <map> <memory> <random> <set> <sstream> <thread>
    <unordered_map> protocol/coach/messages.hpp protocol/events/messages.hpp protocol/requests.hpp)
endif()

function(pitstone_use_precompiled_headers target)
  if(PITSTONE_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM pitstone_precompiled)
  endif()
endfunction()
