pitstone_layer(system SOURCES memory.cpp system.cpp)
