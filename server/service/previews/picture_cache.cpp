#include "server/service/previews/picture_cache.hpp"

#include <algorithm>

#include "server/pictures/board_picture.hpp"

namespace pitstone {

void PictureCache::get(const std::string& name, AddressId address, OnPicture done) {
  if (const auto cached = std::ranges::find(drawn_, name, &Picture::name); cached != drawn_.end()) {
    drawn_.splice(drawn_.begin(), drawn_, cached);
    return done(cached->png);
  }
  if (const auto others = waiting_.find(name); others != waiting_.end())
    return others->second.push_back(std::move(done));
  if (!parse_picture_name(name)) return done(ErrorCode::bad_request);
  if (to_draw_.size() >= limits::waiting_pictures || !drawings_.take(address)) return done(ErrorCode::rate_limited);
  waiting_[name].push_back(std::move(done));
  to_draw_.push_back(name);
  if (to_draw_.size() == 1) draw_next();
}

// The worker is given one picture at a time, so that pairing a round never waits for more.
void PictureCache::draw_next() {
  const auto png = std::make_shared<Frame>();
  const auto work = [png, board = parse_picture_name(to_draw_.front()).value()] {
    try {
      *png = to_frame(draw_board_picture(board));
    } catch (const std::bad_alloc&) {
      png->reset();
    }
  };
  runtime_.background_worker.post(work, [this, png] {
    const auto waited = waiting_.extract(to_draw_.front());
    to_draw_.pop_front();
    if (*png) drawn_.push_front({waited.key(), *png});
    if (drawn_.size() > limits::cached_pictures) drawn_.pop_back();
    if (!to_draw_.empty()) draw_next();
    for (const OnPicture& done : waited.mapped()) *png ? done(*png) : done(ErrorCode::unavailable);
  });
}

}  // namespace pitstone
