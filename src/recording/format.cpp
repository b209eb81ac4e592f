#include "recording/format.hpp"

#include "core/text.hpp"

namespace wilds {

namespace {

std::string headerOf(const Deal& deal, std::string_view date) {
    std::string text = std::string(formatName) + ' ' + std::to_string(formatVersion) + '\n';
    text.append("game ").append(deal.game) += '\n';
    for (const Setting& setting : deal.settings) {
        text.append("option ").append(setting.name).append(setting.value.empty() ? "" : " ");
        text.append(setting.value) += '\n';
    }
    text.append("seed ").append(std::to_string(deal.seed)).append("\ndate ").append(date) += '\n';
    return text;
}

} // namespace

std::string Scribe::header(const Deal& deal, std::string_view date) {
    // A name changes nothing in a game, and mail may spell its accents another way.
    Deal nameless = deal;
    std::erase_if(nameless.settings, [](const Setting& setting) { return setting.name == "name"; });
    m_chain = m_header = Digest().add(lowered(headerOf(nameless, date)));
    return headerOf(deal, date);
}

std::string Scribe::answer(std::string_view name, StateCheck state) {
    return checked(std::string(name), state);
}

std::string Scribe::undo(std::size_t answers) {
    return checked("undo " + std::to_string(answers), 0);
}

std::string Scribe::result(const Outcome& outcome) {
    return checked(std::string("result ") + (outcome.won ? "won" : "lost") + " turns " +
                       std::to_string(outcome.turns) + " left " + std::to_string(outcome.left),
                   sealOf(outcome));
}

StateCheck Scribe::sealOf(const Outcome& outcome) const {
    return Digest(m_header).add(outcome.won ? 1 : 0).add(outcome.turns).add(outcome.left).brief();
}

std::string Scribe::checked(std::string text, StateCheck state) {
    const std::uint16_t chain = m_chain.add(text).add(int{state}).brief();
    text += ' ';
    for (const unsigned half : {state, chain}) {
        for (const unsigned shift : {12U, 8U, 4U, 0U}) {
            text += "0123456789abcdef"[(half >> shift) % 16];
        }
    }
    text += '\n';
    return text;
}

} // namespace wilds
