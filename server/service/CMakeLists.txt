pitstone_layer(service
  SOURCES caretaker.cpp coach.cpp courier.cpp device_handler.cpp event_room.cpp event_rooms.cpp finder.cpp herald.cpp
          live_games.cpp lobby.cpp metrics.cpp opponents.cpp peers.cpp people.cpp people_updater.cpp preview.cpp
          reception.cpp referee.cpp roll_call.cpp room.cpp rooms.cpp scribe.cpp secrets.cpp service.cpp session.cpp
          steward.cpp storage.cpp talk.cpp thinkers.cpp tokens.cpp usher.cpp worker_thread.cpp
  ON store bots
  LINKS PkgConfig::sodium spdlog::spdlog Threads::Threads)
