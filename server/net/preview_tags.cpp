#include "server/net/preview_tags.hpp"

#include "server/pictures/board_picture.hpp"

namespace pitstone {
namespace {

std::string meta_tag(std::string_view property, std::string_view content) {
  std::string tag = R"(<meta property=")" + std::string(property) + R"(" content=")";
  for (const char letter : content) {
    const bool is_markup = std::string_view("&<>\"'").find(letter) != std::string_view::npos;
    tag += is_markup ? "&#" + std::to_string(letter) + ";" : std::string(1, letter);
  }
  return tag + "\" />";
}

}  // namespace

std::string preview_tags(const LinkPreview& preview, const std::string& site) {
  return meta_tag("og:site_name", "Pit & Stone") + meta_tag("og:title", preview.title) +
         meta_tag("og:description", preview.description) +
         meta_tag("og:image", site + std::string(pictures_path) + preview.picture) +
         meta_tag("og:image:width", std::to_string(picture_width)) +
         meta_tag("og:image:height", std::to_string(picture_height)) + meta_tag("twitter:card", "summary_large_image");
}

}  // namespace pitstone
