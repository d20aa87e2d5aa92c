// Draws the pictures of boards for previews, and keeps the latest. A crowd that asks for one picture shares one
// drawing.
#pragma once

#include <list>
#include <map>

#include "server/service/runtime/runtime.hpp"
#include "server/service/runtime/server_rate_limit.hpp"

namespace pitstone {

class PictureCache {
 public:
  // It gets a PNG, `bad_request` for a name that is no picture's, or another refusal if the server is too busy.
  using OnPicture = std::function<void(const std::variant<Frame, ErrorCode>&)>;

  explicit PictureCache(Runtime& runtime) : runtime_(runtime) {}

  void get(const std::string& name, AddressId address, OnPicture done);

 private:
  struct Picture {
    std::string name;
    Frame png;
  };

  void draw_next();

  Runtime& runtime_;
  ServerRateLimit drawings_{limits::drawn_pictures, runtime_};
  std::list<Picture> drawn_;        // The most recently used comes first.
  std::list<std::string> to_draw_;  // The first is being drawn.
  std::map<std::string, std::vector<OnPicture>> waiting_;
};

}  // namespace pitstone
