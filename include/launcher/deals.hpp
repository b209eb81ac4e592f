#pragma once

// Between deals and options, and deals in words.

#include "launcher/Options.hpp"
#include "recording/Recording.hpp"

namespace wilds {

/// `base` with its game, its seed and the options that a recording holds replaced by those of the
/// summary. Throws RecordingError for a game or an option that we do not know.
Options optionsFor(const Summary& summary, Options base);

/// The game and those options that shape it and are not as usual, such as "dinos --dinos 40".
std::string settingOf(const Deal& deal);

/// The command that deals the same game again.
std::string commandFor(const Deal& deal);

/// Such as "won in 31 turns with strength 24".
std::string resultOf(const Deal& deal, const Outcome& outcome);

} // namespace wilds
