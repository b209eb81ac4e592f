#include "core/Session.hpp"

#include "core/PlainConsole.hpp"

#include <iostream>

namespace wilds {

Session& Session::standard() {
    // A game may be a global object, built before this file's own statics.
    static const std::ios_base::Init streams;
    thread_local PlainConsole console({std::cin, std::cout, std::cerr}, Commands::unknown);
    thread_local Session session(console, freshSeed());
    return session;
}

} // namespace wilds
