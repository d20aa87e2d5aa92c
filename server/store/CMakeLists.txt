pitstone_layer(store
  ON event system
  LINKS SQLite::SQLite3 PkgConfig::libpq nlohmann_json::nlohmann_json)
