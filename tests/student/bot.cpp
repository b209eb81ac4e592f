#include "core/simulate.hpp"
#include "dinos/advisor/bots.hpp"
#include "dinos/dinos.hpp"

#include <iostream>

struct Sniper : wilds::dinos::ValleyBot {
    wilds::dinos::Action choose(const wilds::dinos::Field& field) override {
        for (const wilds::Direction way : wilds::directions) {
            if (field.target(way)) {
                return wilds::dinos::shooting(way);
            }
        }
        return wilds::dinos::Action::stand;
    }
};

int main() {
    const wilds::Tally tally =
        wilds::simulate({.play = [] { Game(15, 18, 20).play(); },
                         .makeBot = [] { return std::make_unique<Sniper>(); },
                         .games = 1000});
    std::cout << tally.wins << " of " << tally.games << " won\n";
}
