#include "server/pictures/png.hpp"

#include <spng.h>

#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

namespace pitstone {
namespace {

using PngContext = std::unique_ptr<spng_ctx, void (*)(spng_ctx*)>;

constexpr std::size_t bytes_with_alpha = 4;
// Compressed text in a small file could otherwise unpack to a hundred megabytes.
constexpr std::size_t metadata_bytes = std::size_t{1024} * 1024;

}  // namespace

std::string encode_png(std::span<const std::uint8_t> pixels, unsigned width, unsigned height) {
  const PngContext encoder(spng_ctx_new(SPNG_CTX_ENCODER), spng_ctx_free);
  const bool has_alpha = pixels.size() == bytes_with_alpha * width * height;
  const std::uint8_t colour_type = has_alpha ? SPNG_COLOR_TYPE_TRUECOLOR_ALPHA : SPNG_COLOR_TYPE_TRUECOLOR;
  spng_ihdr header{.width = width, .height = height, .bit_depth = 8, .color_type = colour_type};
  // With valid arguments, these can fail only for lack of memory.
  int error = spng_set_option(encoder.get(), SPNG_ENCODE_TO_BUFFER, 1) |
              spng_set_option(encoder.get(), SPNG_FILTER_CHOICE, SPNG_FILTER_CHOICE_SUB) |
              spng_set_ihdr(encoder.get(), &header);
  if (error != 0 ||
      spng_encode_image(encoder.get(), pixels.data(), pixels.size(), SPNG_FMT_PNG, SPNG_ENCODE_FINALIZE) != 0) {
    throw std::bad_alloc();
  }
  std::size_t size = 0;
  const std::unique_ptr<void, void (*)(void*)> png(spng_get_png_buffer(encoder.get(), &size, &error), std::free);
  if (!png) throw std::bad_alloc();
  return {static_cast<const char*>(png.get()), size};
}

std::variant<std::string, PngFault> without_metadata(std::string_view png, unsigned longest_side) {
  const PngContext decoder(spng_ctx_new(0), spng_ctx_free);
  spng_ihdr header{};
  if (spng_set_chunk_limits(decoder.get(), metadata_bytes, metadata_bytes) != 0 ||
      spng_set_png_buffer(decoder.get(), png.data(), png.size()) != 0 || spng_get_ihdr(decoder.get(), &header) != 0) {
    return PngFault::unreadable;
  }
  if (header.width > longest_side || header.height > longest_side) return PngFault::too_many_pixels;
  std::vector<std::uint8_t> pixels(bytes_with_alpha * header.width * header.height);
  if (spng_decode_image(decoder.get(), pixels.data(), pixels.size(), SPNG_FMT_RGBA8, SPNG_DECODE_TRNS) != 0) {
    return PngFault::unreadable;
  }
  return encode_png(pixels, header.width, header.height);
}

}  // namespace pitstone
