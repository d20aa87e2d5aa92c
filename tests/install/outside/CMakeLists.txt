# A program that is no part of this project. It fetches the engine from ENGINE_SOURCE, or else finds it installed.
cmake_minimum_required(VERSION 3.22)
project(outside CXX)

if(ENGINE_SOURCE)
  include(FetchContent)
  FetchContent_Declare(pitstone SOURCE_DIR ${ENGINE_SOURCE})
  FetchContent_MakeAvailable(pitstone)
else()
  find_package(pitstone 0.1 REQUIRED)
endif()

add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE pitstone::engine)
