#include "server/service/events/event_pictures.hpp"

#include <spdlog/fmt/fmt.h>

#include <algorithm>

#include "server/pictures/png.hpp"

namespace pitstone {
namespace {

// Gives the `set_picture` action inside a host's command.
auto& picture_in(auto& command) {
  return std::get<request::host::SetPicture>(std::get<request::AsHost>(command.request).action);
}

Refusal unreadable_picture() { return {ErrorCode::bad_picture, "That is not a whole PNG picture in base64."}; }

Refusal picture_too_large() {
  return {ErrorCode::picture_too_large, fmt::format("A picture may have at most {0} by {0} pixels, and {1} KiB.",
                                                    limits::picture_side, limits::picture_bytes / 1024)};
}

}  // namespace

void EventPictures::check(const QueuedEventCommand& command, const std::function<void(QueuedEventCommand)>& then) {
  const std::optional<std::string>& sent = picture_in(command).png;
  if (!sent) return then(command);
  const std::optional<std::string> png = from_base64(*sent);
  if (!png) return command.context.answer(unreadable_picture());
  if (png->size() > limits::picture_bytes) return command.context.answer(picture_too_large());
  if (!uploads_.take(command.context.session->address)) return command.context.answer(slow_down("pictures"));
  command.context.read_store([](Store& store) { return store.picture_bytes(); },
                             [this, command, png = *png, then](std::size_t used) {
                               const std::size_t most = limits::picture_bytes_in_all;
                               encode_again(command, png, most - std::min(used, most), then);
                             });
}

void EventPictures::encode_again(QueuedEventCommand command, std::string png, std::size_t free_bytes,
                                 const std::function<void(QueuedEventCommand)>& then) {
  // If memory runs out, this first value stands, so the host is told that the picture is too large.
  const auto result = std::make_shared<std::variant<std::string, PngFault>>(PngFault::too_many_pixels);
  const auto work = [result, png = std::move(png)] {
    try {
      *result = without_metadata(png, limits::picture_side);
    } catch (const std::bad_alloc&) {
      return;
    }
  };
  const auto finish = [result, command = std::move(command), free_bytes, then] {
    const auto* clean = std::get_if<std::string>(result.get());
    if (clean == nullptr && std::get<PngFault>(*result) == PngFault::unreadable)
      return command.context.answer(unreadable_picture());
    if (clean == nullptr || clean->size() > limits::stored_picture_bytes)
      return command.context.answer(picture_too_large());
    std::string stored = to_base64url(*clean);
    if (stored.size() > free_bytes)
      return command.context.answer(Refusal{ErrorCode::pictures_full, "This server has no room for more pictures."});
    QueuedEventCommand checked = command;
    picture_in(checked).png = std::move(stored);
    picture_in(checked).digest = hash_of(*clean);
    then(std::move(checked));
  };
  runtime_.background_worker.post(work, [this, finish] {
    finish();
    runtime_.run_pending_work();
  });
}

void EventPictures::serve(const WatchCode& code, const std::string& digest, AddressId address,
                          const std::function<void(const std::variant<Frame, ErrorCode>&)>& done) {
  lookup_.find_event_over_http(code, address, [this, digest, done](const FoundEvent& found) {
    if (!found.room) return done(found.refusal.code);
    const auto& digests = found.room->event().picture_digests;
    const auto given = std::ranges::find_if(digests, [&](const auto& picture) { return picture.second == digest; });
    if (given == digests.end()) return done(ErrorCode::bad_request);
    const PictureKind kind = given->first;
    if (const auto& served = found.room->served_pictures[kind]; served.first == digest) return done(served.second);
    runtime_.store_queue.run(
        [event = found.room->code(), digest](Store& store) {
          return from_base64url(store.picture_of(event, digest).value_or("")).value_or("");
        },
        [room = found.room, kind, digest, done](std::optional<std::string> png) {
          if (!png) return done(ErrorCode::unavailable);
          if (png->empty()) return done(ErrorCode::bad_request);
          room->served_pictures[kind] = {digest, to_frame(std::move(*png))};
          done(room->served_pictures[kind].second);
        });
  });
}

}  // namespace pitstone
