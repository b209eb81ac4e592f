// The review as text.

#include "core/layout.hpp"
#include "core/text.hpp"
#include "play/results.hpp"

#include <map>

namespace wilds {
namespace {

/// The rows around the player, and those of the marks.
std::string sketchAround(const Frame& frame, const std::vector<Mark>& marks) {
    constexpr int reach = 4; // a step, and the three beyond it that a reason may count
    Bounds part = frame.bounds;
    frame.bounds.forEach([&](Position at) {
        if (frame.cells[at].role == Role::player) {
            part.first.row = std::max(at.row - reach, frame.bounds.first.row);
            part.last.row = std::min(at.row + reach, frame.bounds.last.row);
        }
    });
    for (const Mark& mark : marks) {
        part.first.row = std::min(part.first.row, mark.at.row);
        part.last.row = std::max(part.last.row, mark.at.row);
    }
    return sketch(marked(frame, marks), part);
}

} // namespace

std::string reportOn(const PlayedGame& game, Report style,
                     const std::function<bool()>& allowsAdvice) {
    constexpr std::size_t named = 3;
    if (game.entry->makeAdvisor == nullptr) {
        return "This game has no advisor to review it.\n";
    }
    Analysis analysis(game);
    analysis.advance();
    const bool withheld = !analysis.faults().empty() && !allowsAdvice();

    // A misfortune leads to its moment, so it comes before a mistake that was made there.
    std::map<std::size_t, std::string> events;
    for (const Analysis::Setback& event : worstOf(analysis.misfortunes(), named)) {
        events[event.moment] =
            '\n' + asPage(concat("Turn ", event.turn, ", bad luck. ", event.account));
    }
    const std::string kind = analysis.faultName();
    for (const Analysis::Setback& mistake : worstOf(analysis.faults(), named)) {
        std::string& text = events[mistake.moment];
        text +=
            '\n' + asPage(concat(capitalized(mistake.when()), ", a ", kind, ". ",
                                 withheld ? mistake.discreetAccount
                                          : mistake.account + " Better: " + mistake.better.text));
        if (style == Report::withBoards) {
            text += sketchAround(frameAt(game, mistake.moment),
                                 withheld ? std::vector<Mark>() : mistake.better.marks);
        }
    }

    const std::size_t mistakes = analysis.faults().size();
    const std::string par = parInWords(analysis);
    std::string text = asPage(analysis.summary() + (par.empty() ? "" : ' ' + par));
    if (mistakes > named) {
        text += concat("These are the worst ", named, " of ", mistakes, ' ', kind, "s.\n");
    }
    if (withheld) {
        text += "The better moves are left out, so that your unfinished daily still counts.\n";
    }
    for (const auto& event : events) {
        text += event.second;
    }
    return text;
}

} // namespace wilds
