// A third game, to show what one takes: roll a die towards a goal, and stop before you pass it.

#include "core/Json.hpp"
#include "core/utilities.hpp"
#include "launcher/launch.hpp"

using namespace wilds;

namespace {

constexpr int usualGoal = 21;
constexpr Question rollQuestion{.prompt = "Roll? ", .choices = yesOrNo, .accepted = "Type y or n."};

struct Table : View {
    Frame frame() const override {
        Frame frame;
        frame.title = description();
        frame.turn = turns;
        return frame;
    }
    std::string description() const override { return "Total " + std::to_string(total) + '\n'; }
    Digest fingerprint() const override { return Digest().add(total); }
    int turn() const override { return turns; }
    void addFacts(Json& json) const override { json.number("total", total); }

    int total = 0;
    int turns = 0;
};

void play(const Deal& deal) {
    Session& session = Session::current();
    session.host().begin({deal.game, deal.parameters, session.seed()});
    const int goal = numberIn(deal, "goal", usualGoal);
    Table table;
    for (std::optional<Answer> answer = yes; answer == yes && table.total < goal; ++table.turns) {
        showText(table.description());
        answer = session.ask(rollQuestion, &table);
        if (!answer) {
            return;
        }
        table.total += answer == yes ? randInt(1, 6) : 0;
    }
    session.host().finish({table.total <= goal && table.total > goal - 3, table.turns}, table);
}

} // namespace

int main(int argc, char** argv) {
    std::vector<GameEntry> games = allGames();
    games.push_back({.name = "toy",
                     .summary = "roll towards a goal",
                     .rules = "Get within 2 of the goal without passing it.",
                     .options = {numberOption("goal", "the total to reach", {1, 99}, usualGoal,
                                              Option::Effect::shape)},
                     .remainder = [](int left) { return std::to_string(left); },
                     .play = play});
    return launch(programWith(games), argc, argv);
}
