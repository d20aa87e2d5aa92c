pitstone_layer(protocol
  SOURCES decode.cpp encode.cpp json_writer.cpp qr.cpp text.cpp
  ON engine
  LINKS nlohmann_json::nlohmann_json PkgConfig::utf8proc PkgConfig::qrcodegen)
