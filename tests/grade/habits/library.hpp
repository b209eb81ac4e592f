#pragma once

// Stands in for GCC's <bits/stdc++.h>, and for a precompiled header that was not handed in.

#include "habits/common.hpp"
#include "habits/visual.hpp"

#include <array>
#include <bitset>
#include <cassert>
#include <chrono>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
