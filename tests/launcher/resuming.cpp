#include "support/Folder.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"

using namespace wilds;
using namespace wilds::test;

namespace {

struct Transcript {
    std::string command;
    std::vector<std::string> lines;
    std::vector<bool> opensTurn;

    std::string input(std::size_t from, std::size_t to = SIZE_MAX) const {
        std::string text;
        for (std::size_t i = from; i < std::min(to, lines.size()); ++i) {
            text += lines[i] + '\n';
        }
        return text;
    }
};

/// Answers at random, and writes the answers down.
class Transcriber : public Host {
public:
    explicit Transcriber(Transcript& script) : m_script(&script) {}

    Reply ask(const Question& question, const View* /*view*/) override {
        if (question.stage == Question::Stage::betweenGames || m_script->lines.size() == 30) {
            return {Reply::Kind::quit};
        }
        const int last = static_cast<int>(question.choices.size()) - 1;
        const auto answer = static_cast<Answer>(m_dice.roll(0, last));
        m_script->lines.emplace_back(question.nameOf(answer));
        m_script->opensTurn.push_back(question.stage == Question::Stage::opensTurn);
        return replyWith(answer);
    }

private:
    Transcript* m_script;
    Dice m_dice{7};
};

std::vector<Transcript> scripts() {
    std::vector<Transcript> all;
    for (const Seed seed : {Seed{0}, Seed{42}, (Seed{1} << 63U) + 5, Seed{UINT64_MAX}}) {
        for (const char* game : {"dinos --dinos 25", "dogforest --level h --name Réx"}) {
            Transcript script{std::string(game) + " --seed " + std::to_string(seed), {}, {}};
            const Request request = parsed(script.command);
            Transcriber access(script);
            Session session(access, seed);
            request.game->play(dealOf(request));
            all.push_back(script);
        }
    }
    return all;
}

std::string withoutDate(std::string text) {
    return text.erase(text.find("date "));
}

} // namespace

TEST_CASE("Stopping at any answer and resuming gives the same screens as not stopping") {
    int atWalls = 0;
    for (const Transcript& script : scripts()) {
        const Folder folder;
        const std::string whole = played(script.command, script.input(0), folder / "whole");
        for (std::size_t stop = 1; stop < script.lines.size(); ++stop) {
            INFO(script.command << " after " << stop);
            const std::string file = folder / std::to_string(stop);
            played(script.command, script.input(0, stop), file);
            std::string rest = resumed(file, script.input(stop));
            if (!script.opensTurn[stop]) {
                // The board comes first, and then the wall question without the move's own.
                ++atWalls;
                const std::size_t wall = rest.find("Do you want");
                REQUIRE(has(rest.substr(0, wall), "->"));
                rest.erase(0, wall);
            }
            REQUIRE(whole.ends_with(rest));
            REQUIRE(occurrences(rest, "Move (") + occurrences(rest, "that wall?") >=
                    static_cast<int>(script.lines.size() - stop));
            REQUIRE(loaded(file).history.size() == script.lines.size());
            REQUIRE(withoutDate(contentsOf(file)) == withoutDate(contentsOf(folder / "whole")));
        }
    }
    CHECK(atWalls > 3);
}

TEST_CASE("Undo and the same answers again gives the same screens as no undo") {
    for (const Transcript& script : scripts()) {
        const Folder folder;
        const std::string whole = played(script.command, script.input(0));
        for (std::size_t stop = 1; stop < script.lines.size(); ++stop) {
            std::size_t back = stop;
            int undos = 0;
            while (back > 0 && undos <= static_cast<int>(stop % 3)) {
                undos += script.opensTurn[--back] ? 1 : 0;
            }
            INFO(script.command << ": " << undos << " undos after " << stop);
            const std::string before = script.input(0, stop) + repeated("undo\n", undos);
            const std::string file = folder / std::to_string(stop);
            const std::string text = played(script.command, before + script.input(back), file);

            const auto fromLastQuestion = [&](const std::string& input, const std::string& all) {
                return all.substr(played(script.command, input).rfind("Move ("));
            };
            REQUIRE(fromLastQuestion(before, text) ==
                    fromLastQuestion(script.input(0, back), whole));
            const VerifiedGame game = loaded(file);
            REQUIRE(game.history.size() == script.lines.size());
            REQUIRE(game.recording.credit.assisted);
        }
    }
}

TEST_CASE("Only accepted answers are recorded, and no move leaves no file") {
    const Folder folder;
    played("dinos --seed 1", "x\n?\nundo\nq\n", folder / "none");
    played("dinos --dinos 0", "", folder / "none");
    CHECK(folder.files().empty());
    played("dinos --seed 1 --dinos 5", "x\nshoot up\nhelp\n\nq\n", folder / "two");
    const Recording recording = parseRecording(contentsOf(folder / "two"), games());
    REQUIRE(recording.steps.size() == 2);
    CHECK(recording.steps[0].answer == "su");
    CHECK(recording.steps[1].answer == "stand");
    CHECK_FALSE(recording.credit.assisted);
}

TEST_CASE("Each forest round is a game with a file, and undo stays in its round") {
    const Folder folder;
    const std::string lost = contentsOf(WILDS_TESTS_DIR "/golden/forest-loss.in").substr(0, 34);
    const std::string text = played("dogforest --seed 70",
                                    "h\n" + lost + "\ny\nm\nundo\nl\nundo\nl\n", folder / "a.txt");
    REQUIRE(folder.files() == std::vector{folder / "a-2.txt", folder / "a.txt"});
    CHECK(occurrences(text, "What level") == 2);
    CHECK(occurrences(text, "Thanks for playing!") == 1);
    CHECK_FALSE(loaded(folder / "a.txt").recording.credit.assisted);
    const VerifiedGame second = loaded(folder / "a-2.txt");
    CHECK(second.deal.seed == nextSeed(70));
    CHECK(second.deal.find("level")->value == "m");
    CHECK(second.turns() == 1);
}

TEST_CASE("The daily game ends with a line to share, before the goodbye") {
    CHECK(played("dinos --daily=2026-12-25 --dinos 0", "")
              .ends_with("You win.\nWilds daily 2026-12-25, dinos --rows 15 --cols 18 --dinos 0 "
                         "--daily: won in 0 turns, not saved\n"));
    CHECK(played("dinos --daily=2026-12-23 --dinos 0", "")
              .ends_with("0 turns, played late, not saved\n"));
    const std::string forest = played("dogforest --daily=2026-12-25 --level e",
                                      "l\nundo\n" + repeated("u\nno\nd\nno\n", 60));
    CHECK(
        has(forest, "Play again? \nWilds daily 2026-12-25, dogforest --level e --daily: lost in "));
    CHECK(has(forest, " turns, assisted, accuracy "));
    CHECK(forest.ends_with("\nThanks for playing!\n"));
}
