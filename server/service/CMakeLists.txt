pitstone_layer(service
  ON store club bots pictures
  LINKS library::sodium spdlog::spdlog Threads::Threads)
