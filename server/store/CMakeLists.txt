pitstone_layer(store
  SOURCES data_folder.cpp entry_codec.cpp maintenance.cpp schema.cpp sqlite.cpp sqlite_store.cpp
  ON table system
  LINKS SQLite::SQLite3 nlohmann_json::nlohmann_json)
