#include "launcher/launch.hpp"

int main(int argc, char** argv) {
    return wilds::launch(wilds::programWith(wilds::allGames()), argc, argv);
}
