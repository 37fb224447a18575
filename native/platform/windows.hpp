#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

// What the Windows files share. The game speaks UTF-8, and Windows UTF-16.
namespace rl::native {

std::wstring to_utf16(std::string_view text);
std::string to_utf8(std::wstring_view text);

Error last_error();  // GetLastError(), in words.

bool is_console(HANDLE handle);

// A console is sent characters, so its code page does not matter. Anything else is sent the bytes.
bool write_to(HANDLE handle, std::string_view bytes);

}  // namespace rl::native
