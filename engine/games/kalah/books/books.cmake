# Compiles Kalah's opening books into the engine, as two strings.
set(books ${CMAKE_CURRENT_LIST_DIR})
file(READ ${books}/kalah.txt house_book)
file(READ ${books}/kalah-standard.txt standard_book)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${books}/kalah.txt ${books}/kalah-standard.txt)
configure_file(${books}/books.cpp.in kalah_books.cpp @ONLY)
target_sources(pitstone_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/kalah_books.cpp)
