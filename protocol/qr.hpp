// Draws a QR code, so that the client needs no library for it.
#pragma once

#include <string>

#include "protocol/messages.hpp"

namespace pitstone {

// The text must fit limits::qr_bytes.
message::Qr draw_qr(const std::string& text);

}  // namespace pitstone
