#include "server/cli/laptop_api.hpp"

#include <algorithm>
#include <fstream>

#include "protocol/json/writer.hpp"
#include "protocol/text.hpp"
#include "server/cli/lan_invitation.hpp"
#include "server/cli/store_admin.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "server/system/desktop.hpp"

namespace pitstone {

JSON_OBJECT(StoredEvening, code, title, ("changed_ms", self.changed), ("is_club", self.is_club, omitted_if_empty))

// web-client/laptop/api.js describes the fields.
struct LaptopStatus {
  std::vector<std::string> addresses;
  bool reached = false;
  std::optional<int> former_port;
  std::string system;
  bool awake = false;
  bool storing = false;
  std::string folder;
  std::optional<std::vector<StoredEvening>> evenings;
};
JSON_OBJECT(LaptopStatus, addresses, reached, former_port, system, awake, storing, folder, evenings)

namespace {

constexpr const char* backup_folder = "backup-in-progress";

const char* system_name() {
  if (os::this_system == os::System::windows) return "windows";
  return os::this_system == os::System::macos ? "macos" : "linux";
}

template <class Value>
HttpResponse json_response(const Value& value) {
  JsonWriter out;
  out.value(value);
  return uncached_response(200, "application/json", out.take());
}

HttpResponse opened_response(bool opened) {
  return opened ? text_response(200, "Opened.") : text_response(503, "This computer has no program to open that with.");
}

}  // namespace

LaptopApi::LaptopApi(Server& server, std::filesystem::path data, std::optional<int> former_port)
    : server_(server),
      data_(std::move(data)),
      former_port_(former_port),
      worker_([&server](std::function<void()> done) { server.post(std::move(done)); }) {
  // A crash may have left a backup behind. It would keep the names of people who later ask to be forgotten.
  remove_backup();
}

void LaptopApi::answer(const AskLaptop& request, const Respond& respond) {
  switch (request.action) {
    case AskLaptop::Action::status: return answer_with_status(respond);
    case AskLaptop::Action::open_desk:
      return answer_later([this, event = request.event] { return open_desk(event); }, respond);
    case AskLaptop::Action::back_up: return answer_later([this] { return make_backup(); }, respond);
    case AskLaptop::Action::show_folder: return respond(opened_response(os::open_on_desktop(data_.string())));
    case AskLaptop::Action::open_firewall_settings: return respond(opened_response(os::open_firewall_settings()));
    case AskLaptop::Action::stop:
      respond(text_response(200, "Stopping."));
      return server_.post([this] { server_.stop(); });
  }
}

void LaptopApi::answer_with_status(const Respond& respond) {
  LaptopStatus status{.addresses = lan_urls(server_),
                      .former_port = former_port_,
                      .system = system_name(),
                      .awake = os::is_kept_awake(),
                      .storing = server_.is_ready(),
                      .folder = clean_text(data_.string())};
  status.reached =
      !status.addresses.empty() && server_.was_reached_at(parse_web_url(status.addresses[0]).value().authority.host);
  const auto add_evenings = [this, status]() mutable {
    try {
      status.evenings = admin_of_folder(data_)->evenings();
      std::ranges::reverse(*status.evenings);
    } catch (const StoreError&) {
      // The host needs the rest of the page all the more when the store is in trouble.
      status.evenings.reset();
    }
    return json_response(status);
  };
  answer_later(add_evenings, respond);
}

void LaptopApi::answer_later(std::function<HttpResponse()> job, const Respond& respond) {
  const auto response = std::make_shared<HttpResponse>();
  worker_.post(
      [job = std::move(job), response] {
        try {
          *response = job();
        } catch (const std::exception& error) {
          *response = text_response(503, clean_text(error.what()));
        }
      },
      [respond, response] { respond(*response); });
}

HttpResponse LaptopApi::open_desk(const EventCode& event) const {
  const std::optional<std::string> secret = admin_of_folder(data_)->new_desk_secret(event);
  return secret ? json_response(*secret) : text_response(404, "There is no such evening.");
}

// The browser saves the backup, so it lands where the host looks for files, even if this machine has no screen.
HttpResponse LaptopApi::make_backup() const {
  const std::filesystem::path file = data_ / backup_folder / "pitstone.db";
  sqlite::Database database = open_to_read(data_);
  std::filesystem::create_directory(file.parent_path());
  back_up(database, file);
  std::string bytes(std::filesystem::file_size(file), '\0');
  const bool whole = std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes)).good();
  remove_backup();
  if (!whole) throw StoreError("Cannot read the backup back from the disk.");
  return uncached_response(200, "application/vnd.sqlite3", std::move(bytes));
}

void LaptopApi::remove_backup() const {
  std::error_code ignored;
  std::filesystem::remove_all(data_ / backup_folder, ignored);
}

}  // namespace pitstone
