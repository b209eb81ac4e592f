#include "commands/commands.hpp"
#include "core/layout.hpp"
#include "core/text.hpp"
#include "recording/SavedGame.hpp"

#include <cmath>
#include <iostream>

namespace wilds {
namespace {

struct Moment {
    Verdict verdict;
    Frame frame;

    /// A mistake outweighs a risk that could not be helped.
    double weight() const { return verdict.regret + verdict.risk / 20; }
};

/// The verdicts on a game's answers.
struct Findings {
    void add(Moment moment) {
        constexpr std::size_t shown = 3;
        last = std::move(moment);
        levels.push_back(last.verdict.level);
        if (last.verdict.regret >= negligibleRegret || last.verdict.risk > 0) {
            const auto lighter = std::find_if(worst.begin(), worst.end(), [&](const Moment& other) {
                return other.weight() < last.weight();
            });
            worst.insert(lighter, last);
            worst.resize(std::min(worst.size(), shown));
        }
    }

    std::vector<Moment> worst;
    Moment last;
    std::vector<double> levels;
};

/// The verdict, and the part of the board around the player.
void print(const Moment& moment) {
    const Frame& frame = moment.frame;
    Position centre;
    frame.bounds.forEach(
        [&](Position at) { centre = frame.cells[at].role == Role::player ? at : centre; });
    const std::string text = "Turn " + std::to_string(frame.turn + 1) + ". " + moment.verdict.text;
    const Bounds near{{std::max(centre.row - 3, frame.bounds.first.row), frame.bounds.first.col},
                      {std::min(centre.row + 3, frame.bounds.last.row), frame.bounds.last.col}};
    std::cout << '\n' << joined(wrapped(text, pageWidth), "\n") << '\n' << sketch(frame, near);
}

/// Each column shows the highest level of the decisions that it stands for.
void printChart(std::string_view title, const std::vector<double>& levels, int turns) {
    constexpr int height = 5;
    constexpr std::size_t widest = 60;
    std::vector<double> columns(std::min(levels.size(), widest));
    for (std::size_t i = 0; i < levels.size(); ++i) {
        double& column = columns[i * columns.size() / levels.size()];
        column = std::max(column, levels[i]);
    }
    const double highest = *std::max_element(columns.begin(), columns.end());
    const int step = std::max(static_cast<int>(std::ceil(highest / height)), 1);
    std::cout << '\n' << title << '\n';
    for (int row = height; row > 0; --row) {
        std::string line = padded(std::to_string(row * step), 4) + '|';
        for (const double column : columns) {
            line += column > (row - 1) * step ? '#' : ' ';
        }
        std::cout << trimmed(line) << '\n';
    }
    std::cout << "    +" << std::string(columns.size(), '-') << ' ' << counted(turns, "turn")
              << '\n';
}

} // namespace

void runReview(const Request& request) {
    const SavedGame game = loadChosenGame(request.operand, request.program->games);
    if (game.entry->makeAdvisor == nullptr) {
        throw std::runtime_error(game.deal.game + " has no advisor to review a game");
    }
    const auto advisor = game.entry->makeAdvisor();
    Findings reviewer;
    playBack(*game.entry, game.deal,
             [&](std::size_t index, const Question& question, const View& view) {
                 const std::optional<Answer> answer = game.history.at(index);
                 if (answer) {
                     reviewer.add({advisor->judge(question, view, *answer), view.frame()});
                 }
                 return answer;
             });

    std::cout << game.entry->commandFor(game.deal) << ": " << game.result() << '\n';
    std::cout << (reviewer.worst.empty() ? "\nYou took no risk and made no mistake worth naming.\n"
                                         : "\nThe worst decisions, the worst first:\n");
    std::for_each(reviewer.worst.begin(), reviewer.worst.end(), print);
    if (game.outcome && !game.outcome->won) {
        std::cout << "\nThe last decision, on turn " << game.turns() << ", was "
                  << (reviewer.last.verdict.regret < negligibleRegret ? "not a mistake.\n"
                                                                      : "a mistake.\n")
                  << joined(wrapped(reviewer.last.verdict.text, pageWidth), "\n") << '\n';
    }
    if (!reviewer.levels.empty()) {
        printChart(advisor->chartTitle(), reviewer.levels, game.turns());
    }
}

} // namespace wilds
