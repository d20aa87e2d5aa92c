pitstone_layer(protocol
  SOURCES decode.cpp decode_events.cpp encode.cpp encode_events.cpp event_files.cpp json_writer.cpp qr.cpp text.cpp
  ON engine
  LINKS nlohmann_json::nlohmann_json PkgConfig::utf8proc PkgConfig::qrcodegen)
