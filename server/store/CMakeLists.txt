pitstone_layer(store
  SOURCES bulletin.cpp data_folder.cpp entry_codec.cpp event_codec.cpp maintenance.cpp owner_requests.cpp postgres.cpp
          postgres_batch.cpp postgres_erasing.cpp postgres_functions.cpp postgres_people.cpp postgres_reading.cpp
          postgres_schema.cpp postgres_store.cpp recent_moves.cpp schema.cpp sqlite.cpp sqlite_erasing.cpp
          sqlite_events.cpp sqlite_people.cpp sqlite_store.cpp transfer.cpp
  ON event system
  LINKS SQLite::SQLite3 PkgConfig::libpq nlohmann_json::nlohmann_json)
