// The viewer takes keys while the advisor is still judging the game.

#include "dogforest/advisor/ForestAdvisor.hpp"
#include "play/Viewer.hpp"
#include "support/catch.hpp"
#include "support/play.hpp"
#include "support/widgets.hpp"

#include <thread>

using namespace wilds;
using namespace wilds::test;

namespace {

/// Its first verdict takes longer than a viewer waits, on any machine.
class SlowAdvisor final : public Advisor {
public:
    Answer answer(const Question& question, const View& view) override {
        return m_advisor.answer(question, view);
    }
    Advice advise(const Question& question, const View& view) override {
        return m_advisor.advise(question, view);
    }
    std::vector<Lapse> decisionsAmong(std::vector<Lapse> answers) const override {
        return m_advisor.decisionsAmong(answers);
    }
    Verdict judge(const Question& question, const View& view, Answer given) override {
        std::this_thread::sleep_for(std::exchange(m_delay, {}));
        return m_advisor.judge(question, view, given);
    }

private:
    dogforest::ForestAdvisor m_advisor;
    std::chrono::milliseconds m_delay = Viewer::longestOpening + std::chrono::milliseconds{1};
};

struct Review {
    explicit Review(const PlayedGame& game, BetterMoves betterMoves = BetterMoves::shown)
        : analysis(game), viewer(analysis, Opening::atWorstMistake, Keyset::udlr, betterMoves) {}

    Analysis analysis;
    Viewer viewer;
};

struct SlowGame {
    SlowGame() : entry(*game.entry) {
        entry.makeAdvisor = make<Advisor, SlowAdvisor>;
        game.entry = &entry;
    }

    PlayedGame game = playedByBot("dogforest --bot careful", 3);
    GameEntry entry;
};

} // namespace

TEST_CASE("A key that asks about mistakes is not lost while the game is being judged") {
    const SlowGame slow;
    Analysis whole(slow.game);
    whole.advance();
    // Each is pressed early, and must end where the second keys do in a review that is ready.
    const std::vector<std::pair<std::string, std::string>> cases{{"\t", "\t"},
                                                                 {"\r", ",\r"},
                                                                 {downKey, "\x1B[H" + downKey},
                                                                 {"99\r" + upKey, ",99\r" + upKey}};
    for (const auto& keys : cases) {
        Review early(slow.game);
        REQUIRE(has(textOf(early.viewer), "Judging the game"));
        press(early.viewer, keys.first);
        Viewer ready(whole, Opening::atWorstMistake, Keyset::udlr);
        press(ready, keys.second);
        CHECK(has(textOf(early.viewer), "Mistake "));
        CHECK(textOf(early.viewer) == textOf(ready));
    }
}

TEST_CASE("An early wish for a better move that is withheld is passed on") {
    const SlowGame slow;
    for (const char* key : {"\t", "\r"}) {
        Review early(slow.game, BetterMoves::withheld);
        CHECK(press(early.viewer, key) == Flow::done);
        CHECK(early.viewer.wish() == Viewer::Wish::advice);
    }
}

TEST_CASE("Stepping does not wait for the verdicts, and they do not move the viewer later") {
    const SlowGame slow;
    Review early(slow.game);
    press(early.viewer, rightKey);
    CHECK(has(textOf(early.viewer), "Judging the game"));
    while (early.viewer.patience()) {
        early.viewer.tick();
    }
    CHECK(has(textOf(early.viewer), "Turn       2 of"));
}
