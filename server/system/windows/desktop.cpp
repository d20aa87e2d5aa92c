// Implements desktop.hpp for Windows.
#include "server/system/desktop.hpp"

#include "server/system/windows/win32.hpp"

#include <shellapi.h>
#include <shlobj.h>

#include <stdexcept>

namespace pitstone::os {
namespace {

bool kept_awake = false;

bool shell_open(const std::wstring& target, const wchar_t* arguments) {
  CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
  SHELLEXECUTEINFOW request{sizeof request};
  // An error box would hold up the thread that runs the games until someone closed it.
  request.fMask = SEE_MASK_FLAG_NO_UI | SEE_MASK_NOASYNC;
  request.lpFile = target.c_str();
  request.lpParameters = arguments;
  request.nShow = SW_SHOWNORMAL;
  return ShellExecuteExW(&request) != FALSE;
}

// Empty if Windows cannot say where it is.
std::filesystem::path known_folder(const KNOWNFOLDERID& id) {
  wchar_t* found = nullptr;
  std::filesystem::path folder = SHGetKnownFolderPath(id, KF_FLAG_DEFAULT, nullptr, &found) == S_OK ? found : L"";
  CoTaskMemFree(found);
  return folder;
}

}  // namespace

// The local folder, unlike the roaming one, is never on a network share.
std::filesystem::path user_data_folder() {
  const std::filesystem::path local = known_folder(FOLDERID_LocalAppData);
  if (local.empty())
    throw std::runtime_error("This user has no AppData folder. Name a folder for the games with --data.");
  return local / "Pit and Stone";
}

bool open_on_desktop(const std::string& target) { return shell_open(to_utf16(target), nullptr); }

bool open_firewall_settings() {
  return shell_open(known_folder(FOLDERID_System) / "control.exe",
                    L"/name Microsoft.WindowsFirewall /page pageConfigureApps");
}

void keep_on_screen(const std::string& reason) {
  // After a double click no other process shares the console, so it will close with this one.
  DWORD process = 0;
  if (GetConsoleProcessList(&process, 1) > 1) return;
  MessageBoxW(nullptr, to_utf16(reason).c_str(), L"Pit & Stone could not start", MB_ICONERROR | MB_SETFOREGROUND);
}

// A laptop with "modern standby" suspends programs once its screen turns off, so the screen stays on too.
void keep_awake() {
  kept_awake = SetThreadExecutionState(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED) != 0;
}

bool is_kept_awake() { return kept_awake; }

}  // namespace pitstone::os
