#pragma once

// What a player reads from a puzzle's board, and what they type to solve it.

#include "catalog/puzzleOrder.hpp"
#include "core/lists.hpp"
#include "core/text.hpp"
#include "dinos/Field.hpp"
#include "dogforest/puzzles/routes.hpp"

namespace wilds::test {

inline dinos::Field fieldIn(const Frame& frame) {
    dinos::Field field{frame.bounds, {}, 0, {}};
    frame.bounds.forEach([&](Position at) {
        const char symbol = frame.cells[at].symbol;
        if (symbol == '@') {
            field.player = at;
        }
        const int count = symbol == 'D' ? 1 : parseNumber<int>({&symbol, 1}).value_or(0);
        field.crowd[at] = static_cast<std::uint8_t>(count);
        field.dinosaurs += count;
    });
    return field;
}

inline dogforest::Glade gladeIn(const Frame& frame) {
    using dogforest::Square;
    dogforest::Glade glade{.bounds = frame.bounds, .strength = std::stoi(frame.status.at(0).value)};
    frame.bounds.forEach([&](Position at) {
        const char symbol = frame.cells[at].symbol;
        Square& square = glade.forest.squares[at];
        glade.worth[at] = parseNumber<int>({&symbol, 1}).value_or(0);
        square = glade.worth[at] > 0 ? Square::food : Square::open;
        if (symbol == '#') {
            square = Square::verticalWall;
        } else if (symbol == 'E') {
            square = Square::exit;
            glade.forest.exit = at;
        } else if (symbol == 'D') {
            glade.forest.start = at;
        }
    });
    return glade;
}

inline dogforest::Glade gladeOf(const std::vector<std::string>& rows, int strength) {
    Frame frame;
    frame.bounds = {{0, 0},
                    {static_cast<int>(rows.size()) - 1, static_cast<int>(rows[0].size()) - 1}};
    frame.bounds.forEach(
        [&](Position at) { frame.cells[at] = {rows[indexOf(at.row)][indexOf(at.col)]}; });
    frame.status = {{"Strength", concat(strength)}};
    return gladeIn(frame);
}

inline Response responseTo(Answer move, const Exercise& exercise) {
    return exercise.respond({&move, 1});
}

/// For an exercise of one move.
inline std::vector<Answer> rightAnswersTo(const Exercise& exercise) {
    std::vector<Answer> right;
    for (std::size_t choice = 0; choice < exercise.question->choices.size(); ++choice) {
        if (responseTo(answerFor(choice), exercise).kind == Response::Kind::right) {
            right.push_back(answerFor(choice));
        }
    }
    return right;
}

inline std::string lineThatSolves(const Exercise& exercise) {
    if (exercise.form != Exercise::Form::route) {
        return std::string(exercise.question->nameOf(rightAnswersTo(exercise).back()));
    }
    std::string line;
    const dogforest::Glade glade = gladeIn(exercise.position.frame);
    Position dog = glade.forest.start;
    for (const Position next : dogforest::bestRoute(glade)) {
        line += letterOf(stepBetween(dog, next).value());
        dog = next;
    }
    return line;
}

/// The first puzzles of a run without end from that seed, if every one is solved.
inline std::vector<PuzzlePick> climbOf(Seed seed, int count, Games games) {
    std::vector<PuzzlePick> picks;
    for (int number = 1; number <= count; ++number) {
        seed = nextSeed(seed);
        const std::string_view last = picks.empty() ? "" : picks.back().idea->name;
        picks.push_back(puzzleAfter(last, std::min(number, highestLevel), seed, games));
    }
    return picks;
}

} // namespace wilds::test
