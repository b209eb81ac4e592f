#pragma once

#include "catalog/GameEntry.hpp"

namespace wilds::dogforest {

/// The forest's options, presets and keys.
GameEntry entry();

} // namespace wilds::dogforest
