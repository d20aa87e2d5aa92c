// Turns the server's messages into JSON text.
#pragma once

#include <string>

#include "protocol/requests.hpp"
#include "protocol/tables/messages.hpp"

namespace pitstone {

std::string encode(const Refusal& refusal);
std::string encode(const message::Table& table);
std::string encode(const message::Sown& sown);
std::string encode(const message::Presence& presence);
std::string encode(const message::TableClosed& closed);
std::string encode(const message::Tables& tables);
std::string encode(const message::Welcome& welcome);
std::string encode(const message::Renamed& renamed);
std::string encode(const message::Talk& talk);
std::string encode(const message::SeatPass& pass);
std::string encode(const message::Qr& qr);
std::string encode(message::TypeOnly bare);
std::string encode(const message::MovePreview& preview);
std::string encode(const message::File& file);

// Adds `re` to an encoded message, so that an answer and its broadcast are encoded once.
std::string as_answer(std::string encoded, const RequestId& id);

}  // namespace pitstone
