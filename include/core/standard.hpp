#pragma once

// Every header that needs C++20 includes this one before it uses any of it. MSVC reports its
// standard in a macro of its own.
#if __cplusplus < 202002L && !(defined(_MSVC_LANG) && _MSVC_LANG >= 202002L)
#error "Wilds needs C++20: add -std=c++20 to the compiler's flags (/std:c++20 for MSVC)"
// A file that does not exist stops the compiler here, before hundreds of errors bury that line.
#include <add -std=c++20>
#endif
