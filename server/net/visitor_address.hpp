// Works out which address a request really comes from, when there may be a proxy in between.
#pragma once

#include <boost/asio/ip/address.hpp>

#include <algorithm>
#include <string>

#include "protocol/text.hpp"
#include "server/net/server.hpp"

namespace pitstone::net {

// IPv4 addresses take IPv6's form, so that one set of tests serves both.
inline boost::asio::ip::address_v6::bytes_type bytes_of(const boost::asio::ip::address& address) {
  namespace ip = boost::asio::ip;
  return (address.is_v4() ? ip::make_address_v6(ip::v4_mapped, address.to_v4()) : address.to_v6()).to_bytes();
}

inline bool is_ipv4(const boost::asio::ip::address& address) {
  return address.is_v4() || address.to_v6().is_v4_mapped();
}

inline bool is_loopback(const boost::asio::ip::address& address) {
  return is_ipv4(address) ? bytes_of(address)[12] == 127 : address.is_loopback();
}

inline bool is_private(const boost::asio::ip::address& address) {
  const auto bytes = bytes_of(address);
  if (!is_ipv4(address)) return (bytes[0] & 0xFEU) == 0xFC;
  return bytes[12] == 10 || (bytes[12] == 172 && bytes[13] / 16 == 1) || (bytes[12] == 192 && bytes[13] == 168);
}

// A home or a server is given a whole /56 of IPv6, so that counts as one address.
inline AddressId address_id(const boost::asio::ip::address& address) {
  const auto bytes = bytes_of(address);
  const auto counted = is_ipv4(address) ? std::span(bytes).last(4) : std::span(bytes).first(7);
  AddressId id = is_ipv4(address) ? 4 : 6;
  for (const unsigned char byte : counted) id = id << 8U | byte;
  return id;
}

// Each proxy appends the address that connected to it to X-Forwarded-For. A client can forge the start of that list, so
// it is read from the end, and only while the sender is a trusted proxy: one on this machine or a private network.
inline AddressId visitor_address(boost::asio::ip::address peer, std::string_view forwarded_for,
                                 const ConnectionLimits& limits) {
  const auto is_trusted_proxy = [&](const auto& address) {
    return is_loopback(address) || (!limits.on_lan && is_private(address));
  };
  std::vector<std::string> earlier = split_list(forwarded_for);
  if (earlier.empty() && limits.behind_proxy && is_trusted_proxy(peer)) return unknown_address;
  for (; !earlier.empty() && is_trusted_proxy(peer); earlier.pop_back()) {
    boost::system::error_code error;
    peer = boost::asio::ip::make_address(earlier.back(), error);
    if (error) return unknown_address;
  }
  return address_id(peer);
}

}  // namespace pitstone::net
