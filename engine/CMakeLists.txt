add_library(pitstone_engine STATIC position.cpp registry.cpp games/kalah.cpp)
add_library(pitstone::engine ALIAS pitstone_engine)
target_include_directories(pitstone_engine PUBLIC include PRIVATE .)
target_compile_features(pitstone_engine PUBLIC cxx_std_20)
