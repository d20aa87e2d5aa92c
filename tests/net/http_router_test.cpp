// The corners of routing and of the Host and Origin rules. The main paths are tested on the running server.
#include "server/net/http_router.hpp"

#include <gtest/gtest.h>

namespace pitstone {
namespace {

class Routing : public ::testing::Test {
 protected:
  HttpResponse get(HttpRequest request) {
    request.method = "GET";
    if (request.target.empty()) request.target = "/";
    if (request.host.empty()) request.host = "localhost:8080";
    const Route route = router.route(request, true);
    const auto* linked = std::get_if<ShowLinkedPage>(&route);
    return linked != nullptr ? router.linked_page(*linked, std::nullopt) : std::get<HttpResponse>(route);
  }

  static std::string header(const HttpResponse& response, std::string_view name) {
    for (const auto& [key, value] : response.headers) {
      if (key == name) return value;
    }
    return "";
  }

  const std::string script = std::string(500, ';');
  const Assets assets{{{"index.html", "{{base}}"}, {"main.js", script}}};
  const HttpRouter router{assets,
                          {.public_url = parse_web_url("HTTPS://Games.Example:443/play"), .allowed_hosts = {"cafe"}}};
};

TEST_F(Routing, AnswersOnlyToItsOwnNames) {
  for (const char* host : {"192.168.1.7:8080", "[::1]:80", "LOCALHOST", "amas-mac.local.", "games.example", "cafe:1"}) {
    EXPECT_EQ(get({.host = host}).status, 200U) << host;
  }
  for (const char* host : {"other.example", "localhost.other.example", "1.2.3.4.other.example", "notlocal", "cafe.x"}) {
    EXPECT_EQ(get({.host = host}).status, 403U) << host;
  }
  for (const char* host : {"a b", "cafe:99999", "cafe:", "cafe;script-src *", "[::1", "[]", "cafe\r\nX: y"}) {
    EXPECT_EQ(get({.host = host}).status, 400U) << host;
  }
}

TEST_F(Routing, ABalancerMayAskAfterItsHealthByAnyNameOrNone) {
  for (const char* host : {"", "node-7.internal"}) {
    const auto status = [&](const char* target, bool ready) {
      return std::get<HttpResponse>(router.route({.method = "GET", .target = target, .host = host}, ready)).status;
    };
    EXPECT_EQ(status("/healthz", false), 200U);
    EXPECT_EQ(status("/readyz", true), 200U);
    EXPECT_EQ(status("/readyz", false), 503U);
  }
}

TEST_F(Routing, AnOriginMustBeTheHostOrThePublicUrl) {
  for (const char* origin : {"http://localhost:8080", "https://games.example"}) {
    EXPECT_EQ(get({.origin = origin}).status, 200U) << origin;
  }
  EXPECT_EQ(get({.host = "cafe:80", .origin = "http://cafe"}).status, 200U);
  for (const char* origin : {"null", "", "http://localhost:8081", "http://localhost", "http://games.example",
                             "https://games.example.other.example", "https://games.example@other.example"}) {
    EXPECT_EQ(get({.origin = origin}).status, 403U) << origin;
  }
}

TEST_F(Routing, APageFindsItsRootWithOrWithoutThePrefix) {
  EXPECT_EQ(*get({.target = "/play/?from=poster"}).body, "./");
  EXPECT_EQ(*get({.target = "/t/abc"}).body, "../");
  EXPECT_EQ(*get({.target = "/play/t/abc/watch"}).body, "../../");
  EXPECT_EQ(*get({.target = "/t/abc/review"}).body, "../../");
  EXPECT_EQ(*get({.target = "/puzzles"}).body, "./");
  EXPECT_EQ(*get({.target = "/play/puzzles/oware"}).body, "../");
  EXPECT_EQ(header(get({.target = "/play"}), "Location"), "/play/");
  for (const char* target : {"/t/", "/t//watch", "/t/abc/other", "/assets/../index.html", "/assets/index.html", "*"}) {
    EXPECT_EQ(get({.target = target}).status, 404U) << target;
  }
}

TEST_F(Routing, CompressesOnlyForThoseWhoAcceptIt) {
  const auto encoding = [&](const char* accepted) {
    return header(get({.target = "/assets/main.js", .accept_encoding = accepted}), "Content-Encoding");
  };
  for (const char* yes : {"gzip", "br, GZIP", "gzip; q=0.5, br"}) EXPECT_EQ(encoding(yes), "gzip") << yes;
  for (const char* no : {"", "br", "gzip;q=0", "gzip;q=0.0, br"}) EXPECT_EQ(encoding(no), "") << no;
}

TEST(Stylesheets, AreSentWithThoseThatTheyImport) {
  const auto joined = [](const char* first) {
    return *Assets({{"styles/all.css", "@import 'b.css';@import 'a.css';p{}"},
                    {"styles/a.css", "a{}"},
                    {"styles/b.css", first},
                    {"a.css", "elsewhere{}"}})
                .find("styles/all.css");
  };
  EXPECT_EQ(*joined("b{}").plain, "b{}a{}p{}");
  EXPECT_NE(joined("b{}").etag, joined("i{}").etag);
}

TEST_F(Routing, TheBuildChangesWithAnyFile) {
  EXPECT_NE(Assets({{"index.html", "{{base}}"}, {"main.js", "other"}}).build(), assets.build());
  EXPECT_NE(Assets({{"index.html", "other"}, {"main.js", script}}).build(), assets.build());
}

}  // namespace
}  // namespace pitstone
