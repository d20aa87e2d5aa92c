pitstone_layer(store
  SOURCES closures.cpp data_folder.cpp entry_codec.cpp event_codec.cpp maintenance.cpp recent_moves.cpp schema.cpp
          sqlite.cpp sqlite_erasing.cpp sqlite_events.cpp sqlite_store.cpp
  ON event system
  LINKS SQLite::SQLite3 nlohmann_json::nlohmann_json)
