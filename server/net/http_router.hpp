// Decides how each HTTP request is answered. It uses no socket, so it can be tested alone.
#pragma once

#include <variant>

#include "protocol/tables/messages.hpp"
#include "server/net/access_policy.hpp"
#include "server/net/assets.hpp"
#include "server/net/http_message.hpp"
#include "server/service/previews/link_preview.hpp"

namespace pitstone {

// A request is routed either to a finished response, or to one of these jobs that need more than the router has.
struct OpenWebSocket {};
struct LookUpTable {
  std::string code;
};
struct FindLatestRematch {
  std::string code;
};
struct DownloadRecap {
  std::string code;
};
struct FindLogo {
  std::string code;
  std::string digest;
};
// A page that has a preview. It points into the request, which must be kept until the page has been made.
struct ShowLinkedPage {
  LinkTarget target;
  HttpRequest request;
  std::string_view path;
  Authority host;
};
struct DrawPicture {
  std::string name;
};
struct ShowMetrics {};
struct ChangeCookie {};
// A request from the laptop's page, which has shown its secret.
struct AskLaptop {
  enum class Action : std::uint8_t { status, open_desk, back_up, show_folder, open_firewall_settings, stop };
  Action action{};
  std::string event;  // For open_desk.
};
using Route = std::variant<HttpResponse, OpenWebSocket, LookUpTable, FindLatestRematch, DownloadRecap, FindLogo,
                           ShowLinkedPage, DrawPicture, ShowMetrics, ChangeCookie, AskLaptop>;

// These turn the service's answers into responses.
HttpResponse table_response(const std::variant<std::string, Refusal>& found);
HttpResponse picture_response(const std::variant<std::shared_ptr<const std::string>, ErrorCode>& drawn);
HttpResponse logo_response(const std::variant<std::shared_ptr<const std::string>, ErrorCode>& found);
HttpResponse recap_response(const std::variant<std::string, Refusal>& games);
HttpResponse metrics_response(std::string text);

class HttpRouter {
 public:
  HttpRouter(const Assets& assets, AccessPolicy access) : assets_(assets), access_(std::move(access)) {}

  // `ready` says whether moves can be stored, for /readyz.
  [[nodiscard]] Route route(HttpRequest request, bool ready) const;
  [[nodiscard]] HttpResponse linked_page(const ShowLinkedPage& asked, const std::optional<LinkPreview>& preview) const;

 private:
  [[nodiscard]] HttpResponse page(const HttpRequest& request, std::string_view path, const Authority& host,
                                  std::string_view preview_tags = {}) const;

  const Assets& assets_;
  AccessPolicy access_;
};

}  // namespace pitstone
