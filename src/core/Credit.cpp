#include "core/Credit.hpp"

#include "core/text.hpp"

namespace wilds {

void Credit::merge(const Credit& other) {
    practice = practice || other.practice;
    assisted = assisted || other.assisted;
    aids = aids.empty() ? other.aids : aids;
    bot = bot.empty() ? other.bot : bot;
}

std::string Credit::caveat() const {
    if (isBots()) {
        return ", by a bot";
    }
    if (hasSeenMore()) {
        return ", assisted";
    }
    return practice ? ", practice" : "";
}

std::string Credit::reasons() const {
    std::vector<std::string> parts{assisted ? "assisted" : "", practice ? "practice" : "",
                                   aids.empty() ? "" : "with" + aids,
                                   bot.empty() ? "" : "by the " + bot + " bot"};
    std::erase(parts, "");
    return joined(parts, ", ");
}

} // namespace wilds
