// The web client, ready to send: each file with its type, its tag and its compressed form.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/net/embedded_files.hpp"

namespace pitstone {

struct Asset {
  std::string_view content_type;
  std::string tag;  // Changes with the content.
  std::shared_ptr<const std::string> plain;
  std::shared_ptr<const std::string> gzipped;  // Null if no smaller.
};

class Assets {
 public:
  explicit Assets(const std::vector<EmbeddedFile>& files);

  // Changes whenever any file does.
  [[nodiscard]] const std::string& build() const { return build_; }
  // Null if there is none.
  [[nodiscard]] const Asset* find(std::string_view path) const;
  // The one page, for an address that many folders below the root. It finds the root by a relative link, and so works
  // under any prefix. Null if that is deeper than any page.
  [[nodiscard]] const Asset* page(std::size_t depth) const;

 private:
  std::map<std::string_view, Asset> by_path_;
  std::vector<Asset> pages_;
  std::string build_;
};

}  // namespace pitstone
