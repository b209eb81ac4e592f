// Every installed header must compile after Microsoft's <windows.h>, which defines these macros.

#include <cstddef>
#ifdef __GLIBCXX__
#include <bits/stdc++.h> // GCC's library cannot follow them, though Microsoft's and Clang's can
#endif

#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far
#define small char

#include "Board.hpp"
#include "core/PlainConsole.hpp"
#include "core/simulate.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/dinos.hpp"
#include "dogforest/advisor/bots.hpp"
