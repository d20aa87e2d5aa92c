// Reads and writes PNG files, with libspng.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace pitstone {

// Each pixel has three bytes, or four if the picture has transparency. Throws std::bad_alloc if memory runs out.
std::string encode_png(std::span<const std::uint8_t> pixels, unsigned width, unsigned height);

enum class PngFault : std::uint8_t { unreadable, too_many_pixels };

// Gives a new file that has the picture's pixels and nothing else. The size is checked before any pixel is decoded.
std::variant<std::string, PngFault> without_metadata(std::string_view png, unsigned longest_side);

}  // namespace pitstone
