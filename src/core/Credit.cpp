#include "core/Credit.hpp"

#include "core/text.hpp"

#include <array>

namespace wilds {

Credit::Kind Credit::kind() const {
    if (!bot.empty()) {
        return Kind::bots;
    }
    if (assisted) {
        return Kind::assisted;
    }
    if (!aids.empty()) {
        return Kind::aided;
    }
    return practice ? Kind::practice : Kind::yours;
}

void Credit::merge(const Credit& other) {
    practice = practice || other.practice;
    assisted = assisted || other.assisted;
    aids = aids.empty() ? other.aids : aids;
    bot = bot.empty() ? other.bot : bot;
}

std::string Credit::caveat() const {
    // In the order of Kind.
    constexpr std::array byKind{"", ", practice", ", assisted", ", assisted", ", by a bot"};
    return byKind[static_cast<std::size_t>(kind())];
}

std::string Credit::reasons() const {
    std::vector<std::string> parts{assisted ? "assisted" : "", practice ? "practice" : "",
                                   aids.empty() ? "" : "with" + aids,
                                   bot.empty() ? "" : "by the " + bot + " bot"};
    std::erase(parts, "");
    return joined(parts, ", ");
}

} // namespace wilds
