pitstone_layer(protocol
  SOURCES decode.cpp decode_coach.cpp decode_events.cpp device_messages.cpp encode.cpp encode_analysis.cpp
          encode_events.cpp encode_game.cpp encode_records.cpp event_files.cpp json_writer.cpp qr.cpp record_reader.cpp
          record_scanner.cpp record_words.cpp record_writer.cpp text.cpp
  ON engine
  LINKS nlohmann_json::nlohmann_json PkgConfig::utf8proc PkgConfig::qrcodegen)
