#include "server/net/assets.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <stdexcept>
#include <utility>

#include "protocol/text.hpp"
#include "server/service/secrets.hpp"

namespace pitstone {
namespace {

constexpr std::string_view page_path = "index.html";
constexpr std::size_t deepest_page = 8;

std::string_view content_type_of(std::string_view path) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> types{{
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".webmanifest", "application/manifest+json"},
  }};
  for (const auto& [ending, type] : types) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

// Browsers offer Brotli only over HTTPS, which a laptop at a venue does not have.
std::string gzip(std::string_view content) {
  constexpr int window_with_gzip_header = 15 + 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, window_with_gzip_header, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
  std::string packed(deflateBound(&stream, content.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(content.data());
  stream.avail_in = static_cast<uInt>(content.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

std::string short_hash(std::string_view content) { return hash_of(content).substr(0, 16); }

Asset prepare(std::string_view path, std::string_view content) {
  Asset asset{content_type_of(path), short_hash(content), std::make_shared<const std::string>(content)};
  const std::string packed = gzip(content);
  if (packed.size() < content.size()) asset.gzipped = std::make_shared<const std::string>(packed);
  return asset;
}

void replace_all(std::string& text, std::string_view mark, std::string_view value) {
  for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at + value.size())) {
    text.replace(at, mark.size(), value);
  }
}

// A browser asks for only six files at a time over HTTP/1.1, so a stylesheet is sent with those that it imports.
std::string with_imports(const EmbeddedFile& file, const std::vector<EmbeddedFile>& files) {
  std::string text(file.content);
  if (!file.path.ends_with(".css")) return text;
  const std::string_view folder = file.path.substr(0, file.path.rfind('/') + 1);
  for (auto [name, content] : files) {
    if (take_prefix(name, folder)) replace_all(text, "@import '" + std::string(name) + "';", content);
  }
  return text;
}

}  // namespace

Assets::Assets(const std::vector<EmbeddedFile>& files) {
  std::string contents;
  std::string page_template;
  for (const auto& [path, content] : files) {
    contents.append(path).append(short_hash(content));
    if (path == page_path) {
      page_template = content;
    } else {
      by_path_.emplace(path, prepare(path, with_imports({path, content}, files)));
    }
  }
  build_ = short_hash(contents);
  replace_all(page_template, "{{build}}", build_);
  for (std::string root; pages_.size() <= deepest_page; root += "../") {
    std::string html = page_template;
    replace_all(html, "{{base}}", root.empty() ? "./" : root);
    pages_.push_back(prepare(page_path, html));
  }
}

const Asset* Assets::find(std::string_view path) const {
  const auto found = by_path_.find(path);
  return found == by_path_.end() ? nullptr : &found->second;
}

const Asset* Assets::page(std::size_t depth) const { return depth < pages_.size() ? &pages_[depth] : nullptr; }

}  // namespace pitstone
