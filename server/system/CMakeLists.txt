pitstone_layer(system SOURCES system.cpp)
