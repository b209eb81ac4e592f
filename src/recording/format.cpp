#include "recording/format.hpp"

#include "core/text.hpp"

#include <cstdio>

namespace wilds {
namespace {

std::string headerOf(const Deal& deal, std::string_view date) {
    std::string text = concat(formatName, ' ', formatVersion, "\ngame ", deal.game, '\n');
    for (const Setting& setting : deal.settings) {
        text +=
            concat("option ", setting.name, setting.value.empty() ? "" : " ", setting.value, '\n');
    }
    return concat(text, "seed ", deal.seed, "\ndate ", date, '\n');
}

} // namespace

Option dailyOption() {
    return {.name = "daily",
            .kind = Option::Kind::optionalValue,
            .help = "deal everyone's game for today (UTC), or that date",
            .placeholder = "[DATE]",
            .accepts = "a date such as 2026-12-25",
            .read = [](std::string_view text) {
                const std::string date(trimmed(text).empty() ? dateOf(today(Calendar::utc))
                                                             : trimmed(text));
                return dailySeed(date) ? std::optional(date) : std::nullopt;
            }};
}

Option recordedBotOption() {
    static const std::vector<Choice> choices = [] {
        std::vector<Choice> all(botChoices.begin(), botChoices.end());
        all.push_back({customBot, customBot});
        return all;
    }();
    return choiceOption("bot", "", choices);
}

Option practiceOption() {
    return {.name = "practice", .kind = Option::Kind::recordedOnly};
}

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
    std::erase_if(unlabelled.settings, [](const Setting& setting) { return setting.isLabel; });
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
