// The cookie that restores a browser whose script storage has been lost: setting it, clearing it and finding it.
#pragma once

#include "server/net/site.hpp"
#include "server/service/tokens.hpp"

namespace pitstone {

// For a request that Site has routed to ChangeCookie.
HttpResponse change_cookie(const HttpRequest& request, const Tokens& tokens);

// The value of this store's cookie in a request that Site has admitted. Empty if there is none, or if the request
// names no origin: only a page of ours may be known by its cookie.
std::string cookie_in(const HttpRequest& request, const Tokens& tokens);

}  // namespace pitstone
