pitstone_layer(table SOURCES apply.cpp decide.cpp table.cpp views.cpp ON protocol)
