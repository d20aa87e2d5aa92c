pitstone_layer(service
  ON store bots pictures
  LINKS library::sodium spdlog::spdlog Threads::Threads)
