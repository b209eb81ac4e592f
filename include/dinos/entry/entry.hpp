#pragma once

#include "catalog/GameEntry.hpp"

namespace wilds::dinos {

/// The valley's options, presets and keys.
GameEntry entry();

} // namespace wilds::dinos
