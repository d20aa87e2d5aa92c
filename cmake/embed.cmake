# Run as a script: writes OUTPUT, a source file that holds FILES (separated by |, relative to ROOT).
string(REPLACE "|" ";" files "${FILES}")
set(rows "")
foreach(file IN LISTS files)
  file(READ "${ROOT}/${file}" hex HEX)
  file(SIZE "${ROOT}/${file}" size)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND rows "      {\"${file}\", {\"${escaped}\", ${size}}},\n")
endforeach()
file(WRITE "${OUTPUT}" "// Generated from web-client/ by cmake/embed.cmake.
#include \"server/net/embedded_files.hpp\"

std::vector<pitstone::EmbeddedFile> pitstone::embedded_files() {
  return {
${rows}  };
}
")
