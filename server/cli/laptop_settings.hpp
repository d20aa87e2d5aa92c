// What `pitstone host` keeps in the data folder from one start to the next.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace pitstone {

struct LaptopSettings {
  int port{};
  std::string secret;  // It opens the laptop's page.

  bool operator==(const LaptopSettings&) const = default;
};

// None if they are missing or damaged.
std::optional<LaptopSettings> read_laptop_settings(const std::filesystem::path& data);
// Throws std::runtime_error.
void write_laptop_settings(const std::filesystem::path& data, const LaptopSettings& settings);

}  // namespace pitstone
