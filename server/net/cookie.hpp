// Sets, clears and finds the cookie that signs a browser in again after its local storage has been lost.
#pragma once

#include "server/net/http_message.hpp"
#include "server/service/people/tokens.hpp"

namespace pitstone {

// Answers a request that HttpRouter has routed to ChangeCookie. POST sets the cookie, and DELETE clears it.
HttpResponse change_cookie(const HttpRequest& request, const Tokens& tokens);

// The value of this store's cookie in a request that HttpRouter has allowed. Empty if there is none. It is also
// empty if the request has no Origin header, because only our own pages may sign in by cookie.
std::string cookie_in(const HttpRequest& request, const Tokens& tokens);

}  // namespace pitstone
