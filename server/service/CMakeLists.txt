pitstone_layer(service
  SOURCES finder.cpp lobby.cpp people.cpp reception.cpp referee.cpp room.cpp rooms.cpp secrets.cpp service.cpp session.cpp
          storage.cpp storage_thread.cpp talk.cpp
  ON store
  LINKS PkgConfig::sodium spdlog::spdlog Threads::Threads)
