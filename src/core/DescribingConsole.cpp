#include "core/DescribingConsole.hpp"

#include "core/Advisor.hpp"
#include "core/dates.hpp"

namespace wilds {

void DescribingConsole::begin(const Deal& deal) {
    if (deal.day && m_day != deal.day) {
        m_day = deal.day;
        notify("The daily game of " + dateOf(*deal.day) + (deal.practice ? ", as practice." : "."));
    }
}

void DescribingConsole::finish(const Outcome& /*outcome*/, const View& view) {
    describe(view);
}

bool DescribingConsole::pose(const Question& question, const View* view) {
    if (view != nullptr) {
        describe(*view);
    }
    return PlainConsole::pose(question, view);
}

void DescribingConsole::showAdvice(const Question& question, const View& view,
                                   const Advice& advice) {
    describe(view);
    PlainConsole::showAdvice(question, view, advice);
}

void DescribingConsole::close(const Parting& parting) {
    if (!parting.command.empty()) {
        PlainConsole::print("To deal this game again: " + parting.command + '\n');
    }
    PlainConsole::close(parting);
}

/// A question that is put again, or a second one in the turn, does not repeat the description.
void DescribingConsole::describe(const View& view) {
    const std::string text = view.description();
    const int turn = view.turn();
    if (text != m_lastSaid || turn != m_lastTurn) {
        PlainConsole::print(text);
    }
    m_lastSaid = text;
    m_lastTurn = turn;
}

} // namespace wilds
