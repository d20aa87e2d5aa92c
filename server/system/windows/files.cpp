// Implements the part of system.hpp that deals with files, for Windows.
#include "server/system/windows/win32.hpp"

#include <aclapi.h>
#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>

#include <array>
#include <memory>
#include <system_error>
#include <utility>

#include "server/system/system.hpp"

namespace pitstone::os {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

// Null if it cannot be opened. Other programs, and SQLite, may have the file open too.
Handle open_shared(const std::filesystem::path& file, DWORD access) {
  HANDLE handle = CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  return {reinterpret_cast<std::intptr_t>(handle) == -1 ? nullptr : handle, CloseHandle};
}

std::system_error last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));  // NOLINT(performance-no-int-to-ptr): Windows's design
}

}  // namespace

// NTFS logs a change of name itself, so the folder needs no sync of its own.
void sync_file(const std::filesystem::path& file) {
  const Handle handle = open_shared(file, GENERIC_WRITE);
  if (!handle || FlushFileBuffers(handle.get()) == FALSE) throw last_error();
}

void keep_new_files_private() {}

// Replaces the inherited permissions with one for this user, which a folder passes on to the files in it.
void make_private(const std::filesystem::path& path) {
  HANDLE opened = nullptr;
  if (OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened) == FALSE) return;
  const Handle token(opened, CloseHandle);
  struct {
    TOKEN_USER user;
    std::array<BYTE, SECURITY_MAX_SID_SIZE> room_for_id;
  } owner{};
  DWORD size = 0;
  if (GetTokenInformation(token.get(), TokenUser, &owner, sizeof owner, &size) == FALSE) return;

  EXPLICIT_ACCESS_W access{FILE_ALL_ACCESS, SET_ACCESS, SUB_CONTAINERS_AND_OBJECTS_INHERIT};
  BuildTrusteeWithSidW(&access.Trustee, owner.user.User.Sid);
  ACL* list = nullptr;
  if (SetEntriesInAclW(1, &access, nullptr, &list) != ERROR_SUCCESS) return;
  std::wstring name = path.native();
  SetNamedSecurityInfoW(name.data(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION | PROTECTED_DACL_SECURITY_INFORMATION,
                        nullptr, nullptr, list, nullptr);
  LocalFree(list);
}

std::optional<FileId> file_id(const std::filesystem::path& file) {
  const Handle handle = open_shared(file, 0);
  BY_HANDLE_FILE_INFORMATION about{};
  if (!handle || GetFileInformationByHandle(handle.get(), &about) == FALSE) return std::nullopt;
  return FileId{about.dwVolumeSerialNumber, std::uint64_t{about.nFileIndexHigh} << 32U | about.nFileIndexLow};
}

// A new file has its folder's permissions already, whoever made it.
void give_to_owner_of_folder(const std::filesystem::path& /*file*/) {}

std::optional<FileLock> FileLock::take(const std::filesystem::path& file) {
  FileLock lock(_wsopen(file.c_str(), _O_RDWR | _O_CREAT | _O_NOINHERIT, _SH_DENYNO, _S_IREAD | _S_IWRITE));
  if (lock.descriptor_ < 0) throw std::system_error(errno, std::generic_category());
  // Nobody else can read a locked byte. This one is far past the end, so the folder can still be copied.
  OVERLAPPED place{};
  place.OffsetHigh = 1;
  constexpr DWORD how = LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY;
  if (LockFileEx(handle_of(lock.descriptor_), how, 0, 1, 0, &place) != FALSE) return lock;
  if (GetLastError() == ERROR_LOCK_VIOLATION) return std::nullopt;
  throw last_error();
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock::~FileLock() {
  if (descriptor_ >= 0) _close(descriptor_);
}

}  // namespace pitstone::os
