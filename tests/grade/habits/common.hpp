#pragma once

// The headers that come with <iostream> or <string> in Visual Studio, Xcode or MinGW. A student who
// leaves one out has no way to know.

#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <limits>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>
