if(PITSTONE_POSTGRESQL)
  set(libpq library::libpq)
else()
  set(left_out postgres)
endif()
pitstone_layer(store
  EXCEPT ${left_out}
  ON event system
  LINKS SQLite::SQLite3 ${libpq} nlohmann_json::nlohmann_json)
