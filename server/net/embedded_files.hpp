// The web client's files, which the build puts inside the program.
#pragma once

#include <string_view>
#include <vector>

namespace pitstone {

struct EmbeddedFile {
  std::string_view path;  // Under web-client/.
  std::string_view content;
};

std::vector<EmbeddedFile> embedded_files();

}  // namespace pitstone
