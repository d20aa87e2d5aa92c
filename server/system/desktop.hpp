// Declares what `pitstone host` asks of the user's desktop, which posix/ and windows/ each implement.
#pragma once

#include <filesystem>
#include <string>

namespace pitstone::os {

// The system's usual place for this user's Pit & Stone data. It may not exist yet. Throws std::runtime_error.
std::filesystem::path user_data_folder();

// Opens a web address or an absolute path as a double click would, without waiting. Returns false if it cannot ask.
bool open_on_desktop(const std::string& target);

// Opens the system's list of the programs that its firewall lets in. Returns false if there is no such list.
bool open_firewall_settings();

// Keeps the reason for a failure on screen, if what was printed would vanish with this process or was never visible.
void keep_on_screen(const std::string& reason);

// Stops the machine from sleeping when it is idle, for as long as this process lives. Closing the lid may still make it
// sleep. Only the main thread may call these two.
void keep_awake();
bool is_kept_awake();

}  // namespace pitstone::os
