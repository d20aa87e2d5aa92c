# The warnings, the sanitizers and the settings for Windows, for every target.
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

if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX)
endif()
if(MINGW)
  # A unity file has more sections than an ordinary object file for Windows can hold.
  add_compile_options(-Wa,-mbig-obj)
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
