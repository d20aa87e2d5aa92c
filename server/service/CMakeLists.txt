pitstone_layer(service
  ON store bots
  LINKS PkgConfig::sodium spdlog::spdlog Threads::Threads)
