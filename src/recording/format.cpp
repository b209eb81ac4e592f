#include "recording/format.hpp"

#include "core/text.hpp"

#include <cstdio>

namespace wilds {
namespace {

std::string headerOf(const Deal& deal, std::string_view date) {
    std::string text = concat(formatName, ' ', formatVersion, "\ngame ", deal.game, '\n');
    std::vector<DealParameter> options = deal.parameters;
    if (deal.day) {
        options.push_back({std::string(dailyName), dateOf(*deal.day)});
    }
    if (deal.practice) {
        options.push_back({std::string(practiceLine)});
    }
    if (!deal.bot.empty()) {
        options.push_back({std::string(botLine), deal.bot});
    }
    for (const DealParameter& parameter : options) {
        text += concat("option ", parameter.name, parameter.value.empty() ? "" : " ",
                       parameter.value, '\n');
    }
    return concat(text, "seed ", deal.seed, "\ndate ", date, '\n');
}

} // namespace

Order orderOf(std::string_view timestamp) {
    constexpr std::size_t length = 14; // of YYYYMMDDhhmmss
    std::string digits(timestamp);
    std::erase_if(digits, [](char letter) { return letter < '0' || letter > '9'; });
    if (digits.size() < length) {
        return 0;
    }
    return parseNumber<Order>(digits.substr(0, length)).value() * ordersPerSecond;
}

std::string LineComposer::header(const Deal& deal, std::string_view date) {
    // A label changes nothing in a game, and mail may spell its accents another way.
    Deal unlabelled = deal;
    std::erase_if(unlabelled.parameters,
                  [](const DealParameter& parameter) { return parameter.isLabel; });
    m_chain = m_header = Digest().add(lowered(headerOf(unlabelled, date)));
    return headerOf(deal, date);
}

std::string LineComposer::answer(std::string_view name, StateCheck state) {
    return checked(name, state);
}

std::string LineComposer::undo(std::size_t answers) {
    return checked("undo " + std::to_string(answers), 0);
}

std::string LineComposer::result(const Outcome& outcome) {
    const std::string text = concat("result ", outcome.won ? "won" : "lost", " turns ",
                                    outcome.turns, " left ", outcome.left);
    const Digest seal =
        Digest(m_header).add(outcome.won ? 1 : 0).add(outcome.turns).add(outcome.left);
    return checked(text, seal.brief());
}

std::uint32_t LineComposer::check(std::string_view text, StateCheck state) {
    return std::uint32_t{state} << 16U | m_chain.add(text).add(int{state}).brief();
}

std::string LineComposer::checked(std::string_view text, StateCheck state) {
    std::array<char, 9> digits{};
    std::snprintf(digits.data(), digits.size(), "%08x", check(text, state));
    return concat(text, ' ', digits.data(), '\n');
}

} // namespace wilds
