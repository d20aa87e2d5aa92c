#include "protocol/qr.hpp"

#include <qrcodegen.hpp>

namespace pitstone {

message::Qr draw_qr(const std::string& text) {
  using qrcodegen::QrCode;
  // Scanners read any mask. Scoring all eight takes several times as long, on the thread that runs the games.
  constexpr int mask = 2;
  const auto bytes = qrcodegen::QrSegment::makeBytes({text.begin(), text.end()});
  const QrCode code =
      QrCode::encodeSegments({bytes}, QrCode::Ecc::MEDIUM, QrCode::MIN_VERSION, QrCode::MAX_VERSION, mask);

  message::Qr qr;
  for (int y = 0; y < code.getSize(); ++y) {
    std::string& row = qr.rows.emplace_back();
    for (int x = 0; x < code.getSize(); ++x) row.push_back(code.getModule(x, y) ? '1' : '0');
  }
  return qr;
}

}  // namespace pitstone
