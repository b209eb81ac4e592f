#include "support/puzzles.hpp"

#include "core/Digest.hpp"
#include "dinos/ValleyView.hpp"
#include "play/PuzzleRun.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/play.hpp"

#include <map>
#include <set>

using namespace wilds;
using namespace wilds::test;

namespace {

std::vector<PuzzlePick> picksOfDay(int number) {
    return puzzlesOf(dayOf("2027-01-01").value() + std::chrono::days{number}, games());
}

/// Whether it names a move or a square to go to, other than in the words that are allowed.
bool pointsTheWay(const Response& response, const std::string& allowed) {
    const std::string text = lowered(replaced(response.text, allowed, ""));
    const std::array words{"up", "down", "left", "right", "above", "below", "stand", "still"};
    const Frame& frame = response.sequel.value().frame;
    bool isMarked = !frame.figures.empty();
    frame.bounds.forEach([&](Position at) {
        const Role role = frame.cells[at].role;
        isMarked = isMarked || role == Role::path || role == Role::planned || role == Role::bad;
    });
    return isMarked || anyOf(words, [&](const char* word) { return has(text, word); });
}

} // namespace

TEST_CASE("A day has five different ideas, a level each, and its fifth is a route") {
    std::set<const PuzzleIdea*> seen;
    for (int day = 0; day < 365; ++day) {
        std::set<std::string_view> ideas;
        for (int level = 1; const PuzzlePick& pick : picksOfDay(day)) {
            CHECK(pick.idea->level == level++);
            ideas.insert(pick.idea->name);
            seen.insert(pick.idea);
        }
        CHECK((ideas.size() == 5 && picksOfDay(day).back().game->name == "dogforest"));
    }
    for (const GameEntry& game : games()) {
        for (const PuzzleIdea& idea : game.puzzleIdeas) {
            CHECK(seen.contains(&idea) == (idea.level <= puzzlesPerDay));
        }
    }
}

TEST_CASE("No screen of a puzzle gives away an answer that is yet to be asked for") {
    std::map<std::string, std::set<std::string>> wordings;
    for (int day = 0; day < 30; ++day) {
        for (const PuzzlePick& pick : picksOfDay(day)) {
            const Puzzle puzzle = pick.deal();
            const Exercise& exercise = puzzle.exercise;
            CHECK_FALSE(
                pointsTheWay({.text = exercise.task, .sequel = exercise.position}, "still have"));
            if (exercise.form == Exercise::Form::route) {
                continue;
            }
            wordings[exercise.position.frame.title].insert(exercise.task + puzzle.teaching);
            for (const dinos::Action move : dinos::actions) {
                const Response response = responseTo(answerFor(move), exercise);
                INFO(response.text);
                if (response.kind == Response::Kind::wrong) {
                    CHECK_FALSE(pointsTheWay(response, dinos::inThePast(move)));
                }
            }
        }
    }
    for (const auto& [title, those] : wordings) {
        CHECK(those.size() == 1); // or they would tell the idea
    }
}

TEST_CASE("Which puzzles a day has never changes") {
    Digest digest;
    for (int day = 0; day < 20; ++day) {
        for (const PuzzlePick& pick : picksOfDay(day)) {
            const Frame frame = pick.deal().exercise.position.frame;
            frame.bounds.forEach([&](Position at) { digest.add(int{frame.cells[at].symbol}); });
        }
    }
    CHECK(digest.brief() == 33607);
}

TEST_CASE("A run without end never sets the same idea twice in a row") {
    for (Seed seed = 0; seed < 200; ++seed) {
        const int level = 1 + static_cast<int>(seed % highestLevel);
        const std::string_view last = puzzleAfter("", level, seed, games()).idea->name;
        CHECK(puzzleAfter(last, level, seed, games()).idea->name != last);
    }
}

TEST_CASE("A run says how it went, against the best streak before it") {
    PuzzleRun run{7};
    run.add(false);
    CHECK(run.inWords() == "You solved 0 of 1 at the first try.");
    for (const bool right : {true, true, false, true}) {
        run.add(right);
    }
    run.record = 2;
    CHECK(run.inWords() ==
          "You solved 3 of 5 at the first try, with a streak of 2. Your best streak is 2.");
    run.add(true);
    run.add(true);
    CHECK(run.inWords().ends_with("with a streak of 3, your best yet!"));
}
