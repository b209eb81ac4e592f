#include "core/Credit.hpp"

#include "core/text.hpp"

namespace wilds {

Credit creditOf(std::span<const Attempt> attempts, std::size_t which) {
    Credit credit = attempts[which].own;
    if (which > 0) {
        credit.practice = true;
    } else if (attempts[0].isOpen && attempts.size() > 1) {
        credit.assisted = true; // the others have shown what is to come
    }
    return credit;
}

bool canStillCount(std::span<const Attempt> attempts) {
    return attempts.empty() || (attempts[0].isOpen && creditOf(attempts, 0).counts());
}

void Credit::merge(const Credit& other) {
    practice = practice || other.practice;
    assisted = assisted || other.assisted;
    aids = aids.empty() ? other.aids : aids;
    bot = bot.empty() ? other.bot : bot;
}

std::string Credit::spelledAids() const {
    return aids.empty() ? "" : " --" + joined(aids, " --");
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
                                   aids.empty() ? "" : "with" + spelledAids(),
                                   bot.empty() ? "" : "by the " + bot + " bot"};
    std::erase(parts, "");
    return joined(parts, ", ");
}

} // namespace wilds
