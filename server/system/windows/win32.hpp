// Includes Windows's main headers in the order that they need, and converts text for them.
#pragma once

#include <winsock2.h>

#include <windows.h>

#include <string>
#include <string_view>

namespace pitstone::os {

// These two turn what is not valid into U+FFFD.
inline std::wstring to_utf16(std::string_view bytes, UINT code_page = CP_UTF8) {
  const int size = static_cast<int>(bytes.size());
  std::wstring wide(MultiByteToWideChar(code_page, 0, bytes.data(), size, nullptr, 0), L'\0');
  MultiByteToWideChar(code_page, 0, bytes.data(), size, wide.data(), static_cast<int>(wide.size()));
  return wide;
}

inline std::string from_utf16(std::wstring_view wide) {
  const int size = static_cast<int>(wide.size());
  std::string text(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, nullptr, 0, nullptr, nullptr), '\0');
  WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), static_cast<int>(text.size()), nullptr, nullptr);
  return text;
}

}  // namespace pitstone::os
