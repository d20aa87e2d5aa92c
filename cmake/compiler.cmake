# The warnings and the sanitizers, for every target.
if(MSVC)
  add_compile_options(/W4 /utf-8 /bigobj)
else()
  # Designated initialisers leave fields to their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
endif()

# g++ 12 wrongly warns about adding strings when it optimises.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)
endif()

if(PITSTONE_SANITIZE)
  add_compile_options(-fsanitize=${PITSTONE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_options($<$<CXX_COMPILER_ID:Clang>:-fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitizer-exceptions.txt>)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PITSTONE_SANITIZE})
endif()

if(PITSTONE_FUZZ AND PITSTONE_FUZZ_GUIDED)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
