pitstone_layer(service
  ON store bots
  LINKS library::sodium spdlog::spdlog Threads::Threads)
